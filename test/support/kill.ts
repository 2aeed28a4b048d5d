import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankWellspring } from '#shared/blanks';
import { seededDie } from '#main/campaign/sample/director';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { readCampaign, serialise } from '#main/storage/format';
import { startServer } from './process';

/** Kills the real process in mid-stream, round after round on one file. Returns how many commands were reported saved. */
export async function killRounds(home, rounds) {
  const die = seededDie(7);
  const file = join(home, 'library', 'Killed.grimoire');
  const sample = sampleCampaign('killed', new Date(), 1500);
  const draft = {
    ...blankWellspring(sample.state.rules, [...sample.state.characters.keys()][0]),
    words: 'Conjure Heat Orb',
    price: 0,
  };
  const commands = [
    ['note.add', { text: 'Bells again', secret: false }],
    ['clock.advance', { seconds: 60 }],
    ['cast.wellspring', { draft, dice: { by: 'app' } }],
  ];
  mkdirSync(join(home, 'library'), { recursive: true });
  writeFileSync(file, Buffer.concat(serialise(sample)));

  const reported = [];
  for (let round = 0; round < rounds; round++) {
    const server = await startServer(home, [file]);
    let killed = null;
    for (let step = 0; !killed; step++) {
      if (step === 1) setTimeout(() => (killed = server.stop('SIGKILL')), die(150));
      const id = `round-${round}-${step}`;
      const reply = await server.call(...commands[step % commands.length], id).catch(() => null);
      if (!reply && killed) break;
      assert.equal(reply?.value?.campaign.save.state, 'saved', reply?.reason);
      reported.push(id);
    }
    await killed;
    const ledger = await readCampaign(file);
    assert.deepEqual(
      reported.filter((id) => !ledger.find(id)),
      [],
      `round ${round} lost commands`,
    );
    // Waiting out a dead lock has a test of its own.
    rmSync(`${file}.lock`, { recursive: true, force: true });
  }
  return reported.length;
}
