import { printable } from '#narration';

/** As many of `parts`, from the first, as fit in so many characters. */
function leading(parts: Intl.Segments, most: number): string {
  let text = '';
  for (const { segment } of parts) {
    if ((text + segment).trimEnd().length > most) break;
    text += segment;
  }
  return text.trimEnd();
}

/** The start of a game's rules: whole sentences of the first paragraph, or else part of the first. */
export function startOfRules(rules: string, most: number): string {
  const [paragraph = ''] = rules.trim().split(/\n\s*\n/);
  const text = printable(paragraph.replace(/\s+/g, ' '));
  const by = (granularity: Intl.SegmenterOptions['granularity']): string =>
    leading(new Intl.Segmenter(undefined, { granularity }).segment(text), most);
  return text && (by('sentence') || `${by('word') || by('grapheme')}…`);
}
