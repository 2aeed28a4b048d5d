import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionOf, endRightToLeft, MARK } from '../../src-renderer/ui/right-to-left';

const shown = (text) => endRightToLeft(text).replaceAll(MARK, '|');

test.each([
  ['אח 3/5', 'אח| 3/5'],
  ['عبد الله 12 → 8', 'عبد الله| 12 → 8'],
  ['at שרה, דוד and Bob', 'at שרה|, דוד| and Bob'],
  ['שומר 1, שומר 2', 'שומר| 1, שומר| 2'],
  ['שרה · 3 · ليلى', 'שרה| · 3 · ليلى|'],
  ['ג׳ון בן-דוד (2)', 'ג׳ון בן-דוד| (2)'],
  ['\u202eMira 3/5', 'Mira 3/5'],
  ['Effect: הדלת נפתחת לאט מאוד בלילה, ואז נסגרת', 'Effect: הדלת נפתחת לאט מאוד בלילה, ואז נסגרת|'],
])('%s is shown as %s', (text, expected) => expect(shown(text)).toBe(expected));

test('marking adds only marks, and adds them once', () => {
  const pieces = fc.constantFrom('שרה', 'ليلى', 'Mira', ' ', ', ', ' · ', '3', '(', ')', '\n', '🔥');
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      const once = endRightToLeft(text);
      expect(once.replaceAll(MARK, '')).toBe(text);
      expect(endRightToLeft(once)).toBe(once);
    }),
  );
});

test('prose runs the way that most of its letters do', () => {
  expect(['שרה paid 3 gold', 'Bob שילם 3 מטבעות', '12'].map(directionOf)).toEqual(['ltr', 'rtl', 'ltr']);
});
