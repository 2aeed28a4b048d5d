import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queue } from '#shared/queue';

test('jobs run in the order given, and go on after one that fails', async () => {
  const queue = new Queue();
  const done = [];
  void queue.run(() => sleep(10).then(() => done.push('slow')));
  const failing = queue.run(() => Promise.reject(new Error('No')));
  void queue.run(() => done.push('quick'));
  await expect(failing).rejects.toThrow('No');
  await queue.idle;
  expect(done).toEqual(['slow', 'quick']);
});
