import type { Colour } from './model/look';

/** Dark letters can be read on each, in either theme and on paper. */
export const TINTS: Record<Colour, string> = {
  sky: '#8ec9e6',
  leaf: '#b3d98a',
  lilac: '#c5b3fa',
  rose: '#f2a9cb',
  teal: '#6fd6c0',
  lemon: '#ece27c',
  peach: '#f5bf9b',
  silver: '#e4e7ec',
};
