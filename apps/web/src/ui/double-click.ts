/** A second tap this soon and this near makes a double one, which not every browser counts. */
const [DOUBLE_MS, DOUBLE_PIXELS] = [500, 20];

/**
 * For `onClickCapture`, on a button or on anything around buttons. A press may put another control
 * under the pointer, by closing a dialog or moving a row. This keeps the rest of a double click
 * from reaching that one.
 */
export function containDoubleClick(first: MouseEvent): void {
  const pressed = first.target instanceof Element && first.target.closest('button, a');
  // A press by keyboard counts no clicks, and has no place.
  if (!pressed || first.detail === 0) return;
  const over = new AbortController();
  const until = { capture: true, signal: over.signal };
  const contain = (next: MouseEvent): void => {
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    const isQuick = next.timeStamp - first.timeStamp < DOUBLE_MS && distance < DOUBLE_PIXELS;
    if (!isQuick && next.detail < 2) over.abort();
    else if (!next.composedPath().includes(pressed)) {
      next.preventDefault();
      next.stopPropagation();
    }
  };
  addEventListener('click', contain, until);
  addEventListener('input', () => over.abort(), until);
}
