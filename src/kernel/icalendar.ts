import { setImmediate } from 'node:timers/promises';
import type { EventAttributes, HeaderAttributes } from 'ics';

const LINE_OCTETS = 75;
const END = 'END:VCALENDAR\r\n';
/** The library is slow to check an event, so other requests get a turn in between. */
const EVENTS_AT_ONCE = 10;

type CalendarEvent = EventAttributes & { title: string; description: string };

/** An iCalendar file. Any text may be given: it stays text. */
export async function icalendar(
  { productId, calName }: Pick<HeaderAttributes, 'productId' | 'calName'>,
  events: CalendarEvent[],
): Promise<string> {
  const frame = await write([], {
    productId,
    // A METHOD would make the file a scheduling message, which must name an organizer.
    method: '',
    ...(calName && { calName: asLine(calName).replace(/[\\;,]/g, '\\$&') }),
  });
  const parts = [frame.slice(0, -END.length)];
  for (let at = 0; at < events.length; at += EVENTS_AT_ONCE) {
    await setImmediate();
    const file = await write(events.slice(at, at + EVENTS_AT_ONCE), {});
    parts.push(file.slice(file.indexOf('BEGIN:VEVENT'), -END.length));
  }
  return parts.join('') + END;
}

async function write(events: CalendarEvent[], header: HeaderAttributes): Promise<string> {
  // Loaded by the first calendar, because it takes 3 MB.
  const { createEvents } = await import('ics');
  const { error, value } = createEvents(
    events.map((it) => ({ ...it, title: asLine(it.title), description: asText(it.description) })),
    header,
  );
  if (!value) throw new Error('The calendar file could not be written', { cause: error });
  return foldByOctets(value);
}

function asLine(text: string): string {
  return asText(text).replaceAll('\n', ' ');
}

/** The library escapes line feeds, but lets through other characters that can end a line. */
function asText(text: string): string {
  return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ');
}

/** The library folds lines by characters, where the format counts octets. */
function foldByOctets(calendar: string): string {
  let room = LINE_OCTETS;
  return calendar.replaceAll('\r\n\t', '').replace(/\r\n|./gsu, (character) => {
    const size = Buffer.byteLength(character);
    if (character === '\r\n') room = LINE_OCTETS;
    else if (size <= room) room -= size;
    else {
      room = LINE_OCTETS - 1 - size;
      return `\r\n ${character}`;
    }
    return character;
  });
}
