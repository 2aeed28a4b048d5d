import { dialog, type BrowserWindow, type MessageBoxOptions } from 'electron';
import { causeOf } from '../../storage/errors';

/**
 * Shows a message box, and gives the button pressed. The first button is the safe one.
 * It never blocks the process, as `showErrorBox` does: the campaign's lock would lapse.
 */
export async function showMessage(
  parent: BrowserWindow | undefined,
  options: Pick<MessageBoxOptions, 'type' | 'message' | 'detail' | 'buttons'>,
): Promise<string | undefined> {
  const box: MessageBoxOptions = {
    title: 'Grimoire',
    type: 'warning',
    defaultId: 0,
    cancelId: 0,
    noLink: true,
    ...options,
  };
  const { response } = await (parent ? dialog.showMessageBox(parent, box) : dialog.showMessageBox(box));
  return options.buttons?.[response];
}

export const showError = (
  parent: BrowserWindow | undefined,
  message: string,
  error: unknown,
): Promise<unknown> =>
  showMessage(parent, { type: 'error', message, detail: causeOf(error), buttons: ['Close'] });
