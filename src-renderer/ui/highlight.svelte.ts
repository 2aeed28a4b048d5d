import type { AriaAttributes, HTMLInputAttributes } from 'svelte/elements';

export interface Option {
  label: string;
  hint?: string;
}

/** The highlighted one of the options that a text field offers. It goes back to the first when they change. */
export class Highlight<T extends Option> {
  readonly id = crypto.randomUUID();
  readonly options: () => T[];
  readonly choose: (option: T) => void;
  index: number;

  constructor(options: () => T[], choose: (option: T) => void) {
    this.options = options;
    this.choose = choose;
    this.index = $derived(options().length > 0 ? 0 : -1);
  }

  /** For a textarea, which ARIA does not allow to be a combobox. An input takes `inputProps`. */
  get listProps(): AriaAttributes {
    const links = { 'aria-controls': this.id, 'aria-activedescendant': `${this.id}-${this.index}` };
    return { 'aria-autocomplete': 'list', ...(this.index >= 0 && links) };
  }

  get inputProps(): HTMLInputAttributes {
    return { role: 'combobox', autocomplete: 'off', 'aria-expanded': this.index >= 0, ...this.listProps };
  }

  press(event: KeyboardEvent): void {
    const options = this.options();
    const option = options[this.index];
    const step = { ArrowDown: 1, ArrowUp: options.length - 1, Enter: 0 }[event.key];
    if (!option || step === undefined || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.key === 'Enter') this.choose(option);
    else this.index = (this.index + step) % options.length;
  }
}
