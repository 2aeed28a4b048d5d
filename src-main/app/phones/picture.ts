/** The phones' copy of the picture on stage. Only a page can redraw a picture, so the Director's makes it. */
import { randomBytes } from 'node:crypto';
import type { MapImage } from '#shared/model/map';

export class PhonePicture {
  /** Its name is random, as only a seated phone may learn it. */
  private copy: { of: string; name: string; bytes: Uint8Array } | null = null;

  /** `shown` gives the picture that the players may see now. */
  constructor(private readonly shown: () => MapImage | null) {}

  get wanted(): MapImage | null {
    return this.name ? null : this.shown();
  }

  /** Empty unless it is a copy of what the players may see now. */
  get name(): string {
    return this.copy && this.copy.of === this.shown()?.file ? this.copy.name : '';
  }

  /** A copy that comes after the stage has changed is passed over. */
  keep(of: string, bytes: Uint8Array): void {
    if (this.wanted?.file === of) this.copy = { of, name: `${randomBytes(24).toString('hex')}.jpg`, bytes };
  }

  read(name: string): Uint8Array | null {
    return this.copy && name === this.name ? this.copy.bytes : null;
  }
}
