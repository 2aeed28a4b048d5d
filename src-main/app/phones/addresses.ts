import { BlockList, isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { refuse } from '#shared/result';

const LOCAL = new BlockList();
LOCAL.addSubnet('10.0.0.0', 8);
LOCAL.addSubnet('127.0.0.0', 8);
LOCAL.addSubnet('169.254.0.0', 16);
LOCAL.addSubnet('172.16.0.0', 12);
LOCAL.addSubnet('192.168.0.0', 16);

export function checkLocal(address: string): void {
  if (!isIPv4(address)) refuse(`“${address}” is not an IPv4 address, such as 192.168.1.20.`);
  if (!LOCAL.check(address))
    refuse(
      `${address} is not on a local network. Phones are served only at a private address, such as 192.168.1.20.`,
    );
}

/** This computer's own. A home's Wi-Fi is most often 192.168.…, and so comes first. */
export function localAddresses(): string[] {
  const isLikely = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && LOCAL.check(address))
    .map(({ address }) => address)
    .sort((a, b) => isLikely(b) - isLikely(a));
}
