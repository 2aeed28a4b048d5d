import { describe, expect, test } from 'vitest';
import { blankTrap, blankWellspring } from '#shared/blanks';
import { splitSentences } from '#main/campaign/chronicle/sentences';
import { HOUR } from '#shared/time';
import { playersView } from '#main/campaign/players/screen';
import { playersTable } from '#main/campaign/players/table';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { exportLog, vaultTexts } from '../support/exports';
import { at, condition, delay, FIREBALL, HIT, MISS, Table, tavern } from '../support/play';

const FREE = { ...FIREBALL, price: 0, draws: [] };
const write = ({ ledger }, format, players = true) => exportLog(ledger, { format, session: 1, players });
const section = (table, title, players = true, session = 1) =>
  JSON.parse(exportLog(table.ledger, { format: 'json', session, players })).sessions[0].recap.find(
    (each) => each.title === title,
  )?.items ?? [];
const story = (table, players) => section(table, 'What happened', players).map(({ text }) => text);
const lead = (table, session) => section(table, 'What mattered', true, session).map(({ text }) => text);
const note = (table, text, secret = false) => table.do('note.add', { text, secret });
const lines = (table, players = true) => table.ask('recap.lines', { session: 1, players }).lines;
const reword = (table, key, text, players = true) =>
  table.do('recap.reword', { session: 1, players, key, text });
const tick = (table, key, ticked, box = 'shown') =>
  table.do('recap.tick', { session: 1, players: true, key, box, ticked });
const token = (table, name) => ({ id: table.do('token.add', { name, secret: false, at: at(250) }), name });

describe('the story', () => {
  test('every cast has its result, even with no Effect or target, and repeats are one line', () => {
    const { table, mira } = tavern();
    table.rule(table.wellspring(mira, { ...FREE, words: 'Shape Heat Orb', targets: [] }, HIT), {
      outcome: 'partial',
    });
    for (const dice of [HIT, MISS, HIT]) table.wellspring(mira, FREE, dice);
    expect(story(table)).toEqual([
      'Mira cast Shape Heat Orb, with partial success.',
      'Mira cast Conjure Heat Orb 3 times at Bandit: 2 successes and 1 failure.',
    ]);
  });

  test('the XP at the end is one line, and a last note does not lead', () => {
    const { table, mira } = tavern();
    const others = ['Tam', 'Ash'].map((name) => table.magician(name));
    for (let count = 0; count < 12; count++) note(table, `Clue ${count}`);
    const before = lead(table);
    const awards = [mira, ...others].map((characterId, index) => ({ characterId, xp: index === 1 ? 5 : 3 }));
    table.do('session.end', { awards });
    note(table, 'Next game on Friday');
    expect(story(table).slice(-2)).toEqual([
      'Mira and Ash were awarded 3 XP each; Tam was awarded 5 XP.',
      'Next game on Friday.',
    ]);
    expect([before, lead(table)]).toEqual([['Clue 11.'], ['Clue 11.']]);
  });

  test('a secret trap whose firing was told is one told line in the Director’s recap', () => {
    const { table } = tavern();
    const laid = { ...blankTrap().delay, name: 'Spike ward', conditions: [condition('A step')] };
    const spellId = table.do('spell.prepare', { ...blankTrap(), delay: laid });
    note(table, 'They go in');
    table.do('clock.advance', { seconds: 60 });
    table.do('spell.fire', { spellId });
    table.do('spell.record', { spellId, by: 'Mira', what: '', reveal: true });
    const ward = lines(table, false).filter(({ text, shown }) => shown && text.includes('Spike ward'));
    expect(ward.map(({ text, secret }) => [text, secret])).toEqual([
      ['Spike ward fired, set off by Mira.', false],
    ]);
  });

  test('a last blow is told just before its fall, and not with the earlier ones', () => {
    const { table, mira } = tavern();
    const ghoul = token(table, 'Ghoul');
    table.wellspring(mira, FREE, HIT);
    note(table, 'The ghoul howls');
    table.wellspring(mira, FREE, HIT);
    table.do('marker.fall', { markerId: ghoul.id });
    const blow = 'Mira cast Conjure Heat Orb at Bandit, and it worked.';
    expect(story(table)).toEqual([blow, 'The ghoul howls.', blow, 'Ghoul fell.']);
  });

  test('a trap’s Effect is told once, beside what came of it, and only on Tell', () => {
    const { table } = tavern();
    table.do('session.start', { title: '' });
    for (const [name, what, reveal] of [
      ['Grave breath', 'Mira chokes', true],
      ['Second breath', 'Gas bursts out', true],
      ['Last breath', 'Mira coughs', false],
    ]) {
      const laid = { ...blankTrap().delay, name, conditions: [condition('A step')] };
      const spellId = table.do('spell.prepare', { ...blankTrap(), effect: 'Gas bursts out', delay: laid });
      table.do('spell.fire', { spellId });
      table.do('spell.record', { spellId, by: 'Mira', what, reveal });
    }
    expect(story(table)).toEqual([
      'Grave breath (“Gas bursts out”) was set off by Mira. Mira chokes.',
      'Second breath was set off by Mira. Gas bursts out.',
    ]);
    expect(story(table, false).at(-1)).toBe(
      'Last breath (“Gas bursts out”) fired, set off by Mira. Mira coughs.',
    );
  });

  test('a spell that is called by its Effect has that in quotation marks', () => {
    const { table } = tavern();
    const ezekiel = table.magician();
    const focusId = table.do('focus.consecrate', { characterId: ezekiel, name: 'Watch' });
    table.normality(ezekiel, { effect: 'The lock opens', focusIds: [focusId] }, [6]);
    expect(story(table).at(-1)).toMatch(/^Ezekiel cast “The lock opens”, /);
  });

  describe('a spell whose page has a name', () => {
    const BY_WORDS = 'Mira cast Conjure Heat Orb (“It glows”) at Bandit, and it worked.';
    const BY_NAME = 'Mira cast Little Sun (Conjure Heat Orb, “It glows”) at Bandit, and it worked.';

    function castAndNamed(page = {}) {
      const { table, mira } = tavern();
      table.wellspring(mira, { ...FREE, effect: 'It glows' }, HIT);
      const draft = { ...blankWellspring(table.state.rules, mira), words: FREE.words, ...page };
      return { table, mira, draft, pageId: table.do('page.write', { name: 'Little Sun', draft }) };
    }

    test('goes by that, even once the page holds other Words', () => {
      const { table, draft, pageId } = castAndNamed();
      expect([story(table), story(table, false)]).toEqual([[BY_NAME], [BY_NAME]]);
      table.do('page.write', { name: 'Little Sun', pageId, draft: { ...draft, words: 'Shape Heat Orb' } });
      expect(story(table)).toEqual([BY_NAME]);
    });

    test('goes by its Words for the players if the page is secret', () => {
      const { table } = castAndNamed({ secret: true });
      expect([story(table), story(table, false)]).toEqual([[BY_WORDS], [BY_NAME]]);
    });

    test('loses the name, in a reworded line too, when the page is taken back', () => {
      const { table, pageId } = castAndNamed();
      reword(table, lines(table).find(({ text }) => text === BY_NAME).key, 'Little Sun lit the room.');
      expect(story(table)).toEqual(['Little Sun lit the room.']);
      table.takeBack(pageId);
      expect(story(table)).toEqual([BY_WORDS]);
    });
  });

  test('a fight has its heading, its rounds, its Harm added up and who was down', () => {
    const { table, mira } = tavern();
    const foes = ['Ghoul', 'Wight'].map((name) => token(table, name).id);
    table.do('fight.start', {});
    table.do('harm.deal', { ids: foes, amount: 1, kind: 'physical', reason: 'A blade' });
    for (let turn = 0; turn < 3; turn++) table.do('fight.next', {});
    table.do('harm.deal', { ids: foes, amount: 2, kind: 'physical', reason: 'A blade' });
    for (const markerId of foes) table.do('marker.fall', { markerId });
    table.do('fight.end', {});
    table.do('clock.sleep', { sleeperIds: [mira] });
    expect(section(table, 'What happened').map(({ heading, label, text }) => [heading, label, text])).toEqual(
      [
        ['First scene: a fight', 'Rounds 1–2', 'Ghoul and Wight took 3 Harm each: A blade.'],
        ['First scene: a fight', 'Round 2', 'Ghoul and Wight fell.'],
        ['First scene: a fight', 'Day 1, 08:00', 'The fight ended in round 2, with Ghoul and Wight down.'],
        ['After the fight', 'Day 1, 08:00', 'Mira slept for 8 hours.'],
      ],
    );
  });

  test('a firing in a sleep is told once, at its own time, with its recording', () => {
    const { table, mira } = tavern();
    const dawn = condition('Noon', { kind: 'notBefore', at: 12 * HOUR });
    const spellId = table.do('spell.prepare', { ...blankTrap(), secret: false, delay: delay(dawn) });
    table.do('clock.sleep', { sleeperIds: [mira] });
    table.do('spell.record', { spellId, by: '', what: 'A bell rings', reveal: true });
    expect(section(table, 'What happened')).toMatchObject([
      { label: 'Day 1, 08:00', text: 'Mira slept for 4 hours.' },
      { label: 'Day 1, 12:00', text: 'The ward fired. A bell rings.' },
    ]);
  });

  test('the sample is told by scene, and leads with its failure', () => {
    const table = Table.on(sampleCampaign('sample', new Date('2026-03-14T12:00:00Z')));
    // Its first story is too short for a lead without these.
    const { lastId: afterId } = table.ask('recap.lines', { session: 1, players: true });
    for (const text of ['Rain', 'More rain']) table.do('recap.add', { players: true, afterId, text });
    expect(lead(table, 1).join(' ')).toMatch(/Knit the bone.*in desperation, but it failed.*3 Harm/);
    expect([2, 3].map((session) => section(table, 'What happened', true, session)[0].heading)).toEqual([
      'The Crypt',
      'The Tavern',
    ]);
  });
});

describe('edits', () => {
  test('reach every format, begin no session, and are undone like any other', () => {
    const { table, mira } = tavern();
    const castId = table.wellspring(mira, FREE, HIT);
    const noteId = note(table, 'A dull aside');
    table.do('session.end', {});
    const before = write(table, 'md');
    const edits = [
      reword(table, castId, 'The hat *burned*.'),
      tick(table, noteId, false),
      table.do('recap.add', { players: true, afterId: castId, text: 'All cheered' }),
      tick(table, castId, true, 'leads'),
    ];
    for (const players of [true, false]) {
      expect(story(table, players)).toEqual(['The hat *burned*.', 'All cheered.']);
      const texts = ['md', 'html', 'chat'].map((format) => write(table, format, players));
      for (const text of [...texts, vaultTexts(table.ledger, players)['Session 1.md']])
        expect(text).toMatch(/What mattered.*The hat \\?\*burned.*All cheered/s);
    }
    expect(table.ask('ledger.sessions')).toHaveLength(1);
    for (const entryId of edits.reverse()) table.do('undo', { entryId });
    expect(write(table, 'md')).toBe(before);
  });

  test('their rewording outlives later repeats and a rename, and after a correction waits to be saved again', () => {
    const { table, mira } = tavern();
    const [first, second] = [HIT, HIT].map((dice) => table.wellspring(mira, FREE, dice));
    reword(table, first, 'Fire, and more fire.');
    expect(lines(table)[0].isOutdated).toBe(false);
    table.wellspring(mira, FREE, HIT);
    table.rename(mira, 'Miranda');
    expect(story(table)[0]).toBe('Fire, and more fire.');
    table.rule(second, { outcome: 'partial' });
    table.do('cast.reverse', { castId: first });
    expect([story(table)[0], lines(table)[0].setAside]).toEqual([
      expect.stringContaining('partial success'),
      'Fire, and more fire.',
    ]);
    reword(table, second, 'Fire, and more fire.');
    expect(story(table)).toEqual([
      'Fire, and more fire.',
      'Miranda cast Conjure Heat Orb at Bandit, and it worked.',
    ]);
    reword(table, second, null);
    expect(story(table)).toEqual([expect.stringContaining('twice')]);
  });

  test('a fight’s end never gives a wrong list of the fallen, and a rewording leads whole', () => {
    const { table } = tavern();
    const foes = ['Ghoul', 'Wight'].map((name) => token(table, name).id);
    table.do('fight.start', {});
    const first = table.do('marker.fall', { markerId: foes[0] });
    const noteId = note(table, 'Dust');
    table.do('marker.fall', { markerId: foes[1] });
    table.do('fight.end', {});
    expect(story(table).at(-1)).toBe('The fight ended in round 1, with Ghoul and Wight down.');
    tick(table, first, false);
    expect(story(table).at(-1)).toBe('The fight ended in round 1.');
    reword(table, noteId, 'Mira touched the altar. It drowned her.');
    tick(table, noteId, true, 'leads');
    expect(lead(table)).toEqual(['Mira touched the altar. It drowned her.']);
  });

  test('other play is offered unticked', () => {
    const { table } = tavern();
    table.do('session.start', { title: '' });
    const key = table.do('focus.consecrate', { characterId: table.magician(), name: 'Zither' });
    expect(story(table)).toEqual([]);
    tick(table, key, true);
    expect(story(table)).toEqual([expect.stringContaining('Zither')]);
  });

  test('the Director’s own words never reach the players, and a secret line cannot be edited into their version', () => {
    const { table, mira } = tavern();
    const castId = table.wellspring(mira, FREE, HIT);
    const secretId = note(table, 'The vicar lies', true);
    const before = write(table, 'json');
    for (const key of [castId, secretId]) reword(table, key, 'The vicar did it', false);
    table.do('recap.add', { players: false, afterId: castId, text: 'He has the key' });
    expect(() => reword(table, secretId, 'Hush')).toThrow('no longer in this version');
    expect(() => tick(table, secretId, true)).toThrow('no longer in this version');
    expect(write(table, 'json')).toBe(before);
    expect(lines(table, false).filter(({ shown }) => shown)).toMatchObject([
      { isPrivate: true, secret: false },
      { text: 'He has the key.', secret: true },
      { text: 'The vicar did it', secret: true },
    ]);
  });

  test('their rewording lapses when a secret is edited out of its note', () => {
    const { table } = tavern();
    const entryId = note(table, 'The vicar, a vampire, rang the bell');
    reword(table, entryId, 'The vampire rang the bell.');
    expect(write(table, 'md')).toContain('The vampire rang');
    table.do('note.revise', { entryId, text: 'The vicar rang the bell' });
    expect(story(table)).toEqual([expect.stringContaining('The vicar rang the bell')]);
    expect(write(table, 'md')).not.toContain('vampire');
  });

  test.each(['a cast', 'the target'])(
    'their rewording lapses while %s that it tells of is taken back',
    (what) => {
      const { table, mira } = tavern();
      const ghoul = token(table, 'Ghoul');
      const [first, second] = [HIT, HIT].map((dice) =>
        table.wellspring(mira, { ...FREE, targets: [ghoul] }, dice),
      );
      reword(table, first, 'Both scorched the ghoul.');
      const id = what === 'a cast' ? second : ghoul.id;
      table.takeBack(id);
      expect(story(table)).toEqual([expect.stringMatching(/^Mira cast/)]);
      table.undo();
      expect(story(table)).toEqual(['Both scorched the ghoul.']);
    },
  );
});

describe('the chat', () => {
  test('drops routine casts before a note, and says so', () => {
    const { table, mira } = tavern();
    const long = `The abbot ${'talked and '.repeat(60)}stopped.`;
    for (let count = 0; count < 60; count++) {
      table.wellspring(mira, { ...FREE, words: `Conjure Heat Orb${count}` }, HIT);
      if (count === 30) note(table, long);
    }
    const message = write(table, 'chat');
    expect(message.length).toBeLessThanOrEqual(2000);
    expect(message).toContain(long);
    expect(message).toMatch(/Mira: \d of 8 Thaums\n\n_To fit one message: \d+ lines left out\._$/);
  });

  test('shortens a note that no message could hold by whole sentences', () => {
    const { table } = tavern();
    note(table, 'They asked Mr. Finch about the bell. '.repeat(100));
    expect(write(table, 'chat')).toMatch(
      /\n- (They asked Mr\. Finch about the bell\. )+…\n.*1 line shortened/s,
    );
    expect(splitSentences('See https://a.example/b?C=1 now! “Why?” he said. 鐘。火。')).toHaveLength(4);
  });
});

test('Previously is due until there is open play, and the players’ has no secret', () => {
  const { table, mira } = tavern();
  const previously = (session) => table.ask('recap.previously', { session });
  expect(previously(1)).toMatchObject({ recap: null, isDue: false });
  table.wellspring(mira, { ...FREE, seconds: 600 }, HIT);
  note(table, 'Zq lies', true);
  table.do('spell.prepare', { ...blankTrap(), delay: { ...delay(condition('A step')), name: 'Zq pit' } });
  table.do('session.end', {});
  table.do('session.start', { title: '' });
  note(table, 'Zq waits', true);
  expect(previously(2)).toMatchObject({
    isDue: true,
    recap: { number: 1 },
    party: [{ label: 'Mira', text: '8 of 8 Thaums' }],
    spells: [{ text: '10 minutes left' }, { label: 'Zq pit', text: 'waiting', secret: true }],
  });
  const shown = playersView(playersTable(table.ledger), null, 2);
  expect(shown.previously.lines).toMatchObject([{ text: expect.stringContaining('Mira cast') }]);
  expect(JSON.stringify(shown)).not.toContain('Zq');
  note(table, 'Dawn');
  expect(previously(2).isDue).toBe(false);
});

describe('what a recap says is true, and said once', () => {
  test.each([true, false])(
    'a rewording gives way in every version once its cast is corrected (%s)',
    (players) => {
      const { table, mira } = tavern();
      const castId = table.wellspring(mira, FREE, MISS);
      reword(table, castId, 'Mira’s fire fizzled.', players);
      table.rule(castId, { outcome: 'success' });
      table.do('session.end', {});
      const previously = JSON.stringify(table.ask('recap.previously', { session: 2 }));
      for (const text of [write(table, 'chat', true), write(table, 'chat', false), previously]) {
        expect(text).toContain('and it worked');
        expect(text).not.toContain('fizzled');
      }
      expect(lines(table, players).at(-1)).toMatchObject({ setAside: 'Mira’s fire fizzled.' });
      reword(table, castId, 'Mira’s fire roared.', players);
      expect(story(table, false)).toEqual(['Mira’s fire roared.']);
    },
  );

  test('a short story has no lead, and a long one leads with a fifth of it at most', () => {
    const { table, mira } = tavern();
    table.wellspring(mira, { ...FREE, positionId: 'position-desperate' }, MISS);
    table.do('harm.deal', { ids: [mira], amount: 1, kind: 'physical', reason: 'A stool' });
    for (let count = 0; count < 3; count++) note(table, `Note ${count}`);
    expect([story(table).length, lead(table)]).toEqual([5, []]);
    for (let count = 3; count < 8; count++) note(table, `Note ${count}`);
    expect([story(table).length, lead(table).length]).toEqual([10, 2]);
  });

  test('growth is told with what brought it, even in a chat that has to be shortened', () => {
    const { table, mira } = tavern();
    table.wellspring(mira, { ...FREE, price: 9 }, HIT);
    for (let count = 0; count < 40; count++)
      table.wellspring(mira, { ...FREE, effect: `A flame of sort ${count}` }, Array(4).fill(6));
    table.do('session.end', {});
    const wordId = table.state.rules.acts.find(({ id }) => /quell/i.test(id)).id;
    table.do('character.spendXp', { characterId: mira, on: '', wordId });
    expect(write(table, 'chat')).toMatch(/learned the Word Quell, and their Wellspring grew to 9.*left out/s);
  });

  test('a sentence about someone unseen starts with a capital, and one about a typed name as it was typed', () => {
    const { table, mira } = tavern();
    const hidden = table.do('token.add', { name: 'Lurker', secret: true, at: at(250) });
    const dealt = (id, name) => [
      { casterId: mira, dealt: [{ target: { id, name }, amount: 2, kind: 'physical' }] },
    ];
    for (const { id, name } of [{ id: hidden, name: 'Lurker' }, token(table, 'd’Arc')]) {
      const castId = table.wellspring(
        mira,
        { ...FREE, effect: `Fire ${name.length}`, targets: [{ id, name }] },
        HIT,
      );
      table.settle(castId, dealt(id, name), { wasOpen: false });
    }
    expect(story(table).join(' ')).toMatch(
      /worked\. Something unseen took 2 Harm.*worked\. d’Arc took 2 Harm/,
    );
  });

  test('a chat that is shortened keeps the lines that were reworded', () => {
    const { table, mira } = tavern();
    const casts = Array.from({ length: 60 }, (_, count) =>
      table.wellspring(mira, { ...FREE, effect: `A flame of sort ${count}` }, HIT),
    );
    reword(table, casts[30], 'The best flame of all.');
    expect(write(table, 'chat')).toMatch(/The best flame of all.*left out/s);
  });

  test('a link is read as its words, and an emoji’s name stays text', () => {
    const { table } = tavern();
    note(table, 'At 19:00:05 they left [[Grey Ford]] for [[Old Mill#Loft|the loft]] :skull:');
    table.do('session.end', {});
    const told = 'At 19:00:05 they left Grey Ford for the loft :';
    expect(write(table, 'chat')).toContain(`${told}\u200bskull:`);
    expect(playersView(playersTable(table.ledger), null, 2).previously.lines[0].text).toContain(told);
  });

  test.each([true, false])('a vault’s scene lists each session that was played in it (%s)', (players) => {
    const { table } = tavern();
    for (const text of ['One', 'Two']) {
      note(table, text);
      table.do('session.end', {});
    }
    expect(vaultTexts(table.ledger, players)['First scene.md']).toMatch(/\[\[Session 1]]\n- \[\[Session 2]]/);
  });
});
