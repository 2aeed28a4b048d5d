/** Files into the app and out of it. */
import type { CallName, Input, Output } from '#shared/contract';
import { EXTENSIONS } from '#shared/file-kinds';
import { SHORTENED } from '#shared/format/story';
import { joined } from '#shared/format/text';
import { megabytes } from '#shared/limits';
import type { Delivery } from '#shared/views/app';
import { notify } from './notices.svelte';
import { ask, store } from './store.svelte';

interface Upload {
  fileName: string;
  bytes: Uint8Array;
}

export function pickFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** The desktop's picker is the host's, as the page's own would not open from a native menu. */
export async function chooseFile(kind: Input<'file.pick'>['kind']): Promise<File | undefined> {
  const accept = EXTENSIONS[kind].map((extension) => `.${extension}`).join();
  if (store.snapshot?.host !== 'electron') return pickFile(accept);
  const picked = await ask('file.pick', { kind });
  return picked ? new File([new Uint8Array(picked.bytes)], picked.fileName) : undefined;
}

/** A file past its limit is refused before any of it is read. */
export async function readUpload(file: File | undefined, limit: number): Promise<Upload | null> {
  if (!file) return null;
  const tooBig = file.size > limit;
  const buffer = tooBig ? null : await file.arrayBuffer().catch(() => null);
  if (buffer) return { fileName: file.name, bytes: new Uint8Array(buffer) };
  notify(
    tooBig
      ? `${file.name} is over ${megabytes(limit)}, the limit for such a file.`
      : `${file.name} cannot be read.`,
    'bad',
  );
  return null;
}

let printFrame: HTMLIFrameElement | undefined;

function print(html: string): void {
  printFrame?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    name: 'print',
    title: 'Log to print',
    className: 'unseen',
    inert: true,
  });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.onload = () => frame.contentWindow?.print();
  frame.srcdoc = html;
  document.body.append(frame);
  printFrame = frame;
}

type Delivering = { [N in CallName]: Output<N> extends Delivery ? N : never }[CallName];

export async function deliver<N extends Delivering>(name: N, input: Input<N>): Promise<void> {
  const delivery = (await ask(name, input)) as Delivery | null;
  switch (delivery?.how) {
    case 'saved':
      return notify(`Saved as ${delivery.file}`, delivery.copies ? 'bad' : 'plain');
    case 'download':
      return Object.assign(document.createElement('a'), { href: delivery.url, download: '' }).click();
    case 'print':
      return print(delivery.html);
  }
}

/** The Director cannot see the clipboard, so the notice says whether the text has secrets, and whether it is whole. */
function copiedNotice({ players }: Input<'export.copy'>, text: string): string {
  const lastLine = text.slice(text.lastIndexOf('\n') + 1).replaceAll('_', '');
  const copied = players ? 'Copied the players’ version.' : 'Copied your version, with secrets.';
  return joined([copied, lastLine.startsWith(SHORTENED) && lastLine], ' ');
}

/**
 * Copies an export, once `isWanted` has said so. WebKit gives the clipboard only within the click, so a browser is
 * asked for it at once, and handed the text when that comes.
 */
export async function copyExport(
  request: Input<'export.copy'>,
  isWanted = Promise.resolve(true),
): Promise<void> {
  const asked = isWanted.then((wanted) => (wanted ? ask('export.copy', request) : null));
  const blob = async (): Promise<Blob> => {
    const text = await asked;
    if (text === null) throw new Error('There is nothing to copy.');
    return new Blob([text], { type: 'text/plain' });
  };
  const writing =
    store.snapshot?.host === 'browser' &&
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob() })]);
  const [written] = await Promise.allSettled([writing]);
  const text = await asked;
  if (text === null) return;
  if (written.status === 'fulfilled') notify(copiedNotice(request, text));
  else notify('The browser would not let Grimoire use the clipboard.', 'bad');
}
