// A page that the server rendered can be used before its scripts arrive. This notes what the
// visitor types and taps in that time, and does it again once React is listening.

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** In the order of each element's last use. */
const held = new Map<Element, () => void>();
let listening: AbortController | undefined;
/** Of several taps that went unanswered, the visitor means the last. */
let lastAction: Element | undefined;

function hold(element: Element, replay: () => void): void {
  held.delete(element);
  held.set(element, replay);
}

function holdAction(element: Element, replay: () => void): void {
  if (lastAction) held.delete(lastAction);
  lastAction = element;
  hold(element, replay);
}

/**
 * React ignores an event if the value is the last that it saw set on the element. So it is shown
 * another, and the real one is set behind its back.
 */
function reenter(field: Field, value: string): void {
  field.value = value ? '' : ' ';
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  const type = field instanceof HTMLSelectElement ? 'change' : 'input';
  field.dispatchEvent(new Event(type, { bubbles: true }));
}

function holdField(event: Event): void {
  event.stopPropagation();
  const field = event.target as Field;
  const { value } = field;
  if (field instanceof HTMLInputElement && /^(radio|checkbox)$/.test(field.type)) {
    const { checked } = field;
    hold(field, () => {
      field.checked = !checked;
      field.click();
    });
  } else hold(field, () => reenter(field, value));
}

function press(button: HTMLButtonElement): void {
  // Tabs answer to this, and buttons to the click.
  button.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
  button.click();
}

function holdTap(event: Event): void {
  const button = (event.target as Element).closest('button');
  if (button?.type !== 'button') return;
  event.stopPropagation();
  const pressed = button.getAttribute('aria-pressed');
  if (pressed === null) holdAction(button, () => press(button));
  // A guest's heart may turn out to be on already, and the tap must not turn it off.
  else hold(button, () => button.getAttribute('aria-pressed') === pressed && press(button));
}

function holdSubmit(event: SubmitEvent): void {
  event.preventDefault();
  event.stopPropagation();
  const form = event.target as HTMLFormElement;
  holdAction(form, () => form.requestSubmit());
}

/** Until the input is released, the document has the attribute `data-starting`. */
export function holdEarlyInput(): void {
  listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  document.addEventListener('input', holdField, options);
  document.addEventListener('change', holdField, options);
  document.addEventListener('click', holdTap, options);
  document.addEventListener('submit', holdSubmit, options);
  document.documentElement.dataset.starting = '';
}

export function releaseEarlyInput(): void {
  listening?.abort();
  delete document.documentElement.dataset.starting;
}

export async function replayEarlyInput(): Promise<void> {
  releaseEarlyInput();
  for (const [element, replay] of held) {
    held.delete(element);
    if (element.isConnected) replay();
    // React renders what an event changed in a microtask, and the next event may depend on it.
    await Promise.resolve();
  }
}
