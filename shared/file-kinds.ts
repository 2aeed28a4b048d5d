/** The extensions of the files that a Director can choose, by what they are for. */
export const PICTURES = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif'];

export const EXTENSIONS = {
  map: [...PICTURES, 'dd2vtt', 'df2vtt', 'uvtt'],
  portrait: PICTURES,
  rulePack: ['json'],
};
