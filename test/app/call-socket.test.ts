import { afterEach, expect, test, vi } from 'vitest';
import { CallSocket } from '#shared/call-socket';

afterEach(() => vi.useRealTimers());

function connected() {
  vi.useFakeTimers();
  const sockets = [];
  const heard = [];
  const calls = new CallSocket({
    open() {
      sockets.push({ OPEN: 1, readyState: 1, send: vi.fn(), close: vi.fn() });
      return sockets.at(-1);
    },
    retryMs: 100,
    patienceMs: 1000,
    onOpen: () => heard.push('open'),
    onEvent: ({ type }) => heard.push(type),
    onLost() {
      heard.push('lost');
      calls.retrySoon();
    },
  });
  calls.connect();
  sockets[0].onopen();
  const receive = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  return { calls, sockets, heard, receive };
}

test('each reply goes to its own call, and an event to the listener', async () => {
  const { calls, heard, receive } = connected();
  const replies = ['a', 'b'].map((id) => calls.call({ id, name: 'phone.ping', input: {} }));
  receive({ id: 'b', result: 2 });
  receive({ type: 'changed' });
  receive({ id: 'a', result: 1 });
  vi.advanceTimersByTime(5000);
  expect([await Promise.all(replies), heard]).toEqual([
    [1, 2],
    ['open', 'changed'],
  ]);
});

test('calls that get no reply lose the connection once, and it is made again', async () => {
  const { calls, sockets, heard } = connected();
  const replies = ['a', 'b'].map((id) => calls.call({ id, name: 'phone.ping', input: {} }));
  vi.advanceTimersByTime(1100);
  expect([await Promise.all(replies), heard, sockets.length]).toEqual([[null, null], ['open', 'lost'], 2]);
  expect(sockets[0].close).toHaveBeenCalledOnce();
});

test('hanging up calls off the next try', () => {
  const { calls, sockets } = connected();
  sockets[0].onclose({ code: 1006, reason: '' });
  calls.hangUp();
  vi.advanceTimersByTime(5000);
  expect(sockets).toHaveLength(1);
});
