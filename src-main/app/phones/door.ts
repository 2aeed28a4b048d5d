/** The join code, and the limit on guessing it. */
import { randomInt } from 'node:crypto';
import { encode } from 'uqr';
import { PHONES } from '#shared/limits';
import { refuse } from '#shared/result';
import type { Invitation } from '#shared/views/phone';

/** No two of these look alike. */
const LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const MINUTE_MS = 60_000;

function invitationTo(address: string): Invitation {
  const code = Array.from({ length: PHONES.codeLetters }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  const url = `http://${address}/#${code}`;
  const { size, data } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return { url, address, code, qr: { size, path: squares.join('') } };
}

export class Door {
  invitation: Invitation;
  private wrong: { from: string; at: number }[] = [];

  /** `address` has the port in it. */
  constructor(address: string) {
    this.invitation = invitationTo(address);
  }

  changeCode(): void {
    this.invitation = invitationTo(this.invitation.address);
    this.wrong = [];
  }

  /** Refuses all but the code, and even that from one who has been guessing. */
  check(code: string, from: string): void {
    const now = Date.now();
    this.wrong = this.wrong.filter(({ at }) => now - at < MINUTE_MS);
    const own = this.wrong.filter((each) => each.from === from);
    if (own.length >= PHONES.wrongCodes || this.wrong.length >= PHONES.allWrongCodes)
      refuse('Too many wrong codes. Wait a minute, and try again.');
    if (code.replace(/[\s-]/g, '').toUpperCase() === this.invitation.code) return;
    this.wrong.push({ from, at: now });
    refuse('That is not the join code. Ask the Director for it, or scan it again.');
  }
}
