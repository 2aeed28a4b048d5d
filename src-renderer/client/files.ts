/** Files into the app and out of it. */
import type { CallName, Input, Output } from '#shared/contract';
import { EXTENSIONS } from '#shared/file-kinds';
import { megabytes } from '#shared/limits';
import type { Delivery } from '#shared/views/app';
import { notify } from './notices.svelte';
import { ask, store } from './store.svelte';

export interface Upload {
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
    case 'window':
      return void window.open(delivery.url, '_blank', 'popup,noopener,width=1280,height=720');
    case 'print':
      return print(delivery.html);
    case 'copy':
      return navigator.clipboard.writeText(delivery.text).then(
        () => notify('Copied'),
        () => notify('The browser would not let Grimoire use the clipboard.', 'bad'),
      );
    case 'copied':
      return notify('Copied');
  }
}
