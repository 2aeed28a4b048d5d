/** Menus, dialogs and title bars take the app's theme. */
import { nativeTheme } from 'electron';
import type { Workspace } from '../../app/workspace';

export function followTheme({ settings, events }: Workspace): void {
  const apply = (): void => {
    const { theme } = settings.data.preferences;
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
  };
  apply();
  events.on('changed', apply);
}

/** On Linux the menus are GTK's, which ignores `nativeTheme` (electron/electron#28887) and reads this as it starts. */
export function themeToolkit({ settings }: Workspace): void {
  const { theme } = settings.data.preferences;
  if (process.platform === 'linux' && theme !== 'system') process.env.GTK_THEME ??= `Adwaita:${theme}`;
}
