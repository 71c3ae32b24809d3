import {
  type Diagram,
  type DiagramElement,
  isGoal,
  isPlayer,
  type MoveKind,
  type Pitch,
  type Point,
  type Team,
} from '@shared/diagram/document';
import { DEFAULT_UNITS, lengthIn, type Units } from '@shared/format/units';
import { resize } from './area';
import { type Axis, duplicate, mirror, moveElements } from './arrange';
import {
  addElement,
  changeElement,
  freeLabel,
  giveBall,
  type Piece,
  removeElements,
} from './elements';
import { bodyOf, type Thing, thingsOf } from './hit-testing';
import { addLine, type Aim, changeLine, type LineChange, removeLine, type Station } from './lines';
import { fitted, lineName, nameOf, namesOf, placeOf } from './messages';
import { adjust, edit, type EditorState, NOTHING_SELECTED } from './state';
import { type Tool, TOOLS } from './tools';

export function selectedThings({ diagram, step, ids }: EditorState): Thing[] {
  return thingsOf(diagram, step).filter((thing) => ids.includes(bodyOf(thing)?.id ?? ''));
}

/** The selected element, if there is just one. */
export function soleElement({ diagram, ids }: EditorState): DiagramElement | undefined {
  return ids.length === 1 ? diagram.elements.find(({ id }) => id === ids[0]) : undefined;
}

export function chooseTool(state: EditorState, tool: Tool): EditorState {
  const kept = tool === 'move' || tool === 'several' ? { from: null } : NOTHING_SELECTED;
  return adjust(state, { ...kept, tool, announcement: `${TOOLS[tool].label} tool.` });
}

export function toggleSnap(state: EditorState): EditorState {
  return adjust(state, {
    snap: !state.snap,
    announcement: `Snap is ${state.snap ? 'off' : 'on'}.`,
  });
}

export function select(state: EditorState, ids: string[]): EditorState {
  const announcement = `${ids.length > 0 ? namesOf(state.diagram, ids) : 'Nothing'} selected.`;
  return adjust(state, { ...NOTHING_SELECTED, ids, announcement });
}

export function selectAll(state: EditorState): EditorState {
  const ids = state.diagram.elements.map(({ id }) => id);
  return { ...select(state, ids), tool: 'move' };
}

export function selectLine(state: EditorState, line: number): EditorState {
  const announcement = `${lineName(state.diagram, state.step, line)} selected.`;
  return adjust(state, { ...NOTHING_SELECTED, line, announcement });
}

function addedTo(state: EditorState, diagram: Diagram): string[] {
  return diagram.elements.slice(state.diagram.elements.length).map(({ id }) => id);
}

export function place(state: EditorState, piece: Piece, at: Point): EditorState {
  const diagram = addElement(state.diagram, piece, at);
  const ids = addedTo(state, diagram);
  const announcement = `${namesOf(diagram, ids)} placed at ${placeOf(at)}.`;
  return edit(state, diagram, { ids, line: null, announcement });
}

export function giveBallTo(state: EditorState, { element, at }: Thing): EditorState {
  return edit(state, giveBall(state.diagram, at), {
    announcement: `${nameOf(element)} has a ball.`,
  });
}

export function moveSelection(state: EditorState, by: Point, undoGroup?: string): EditorState {
  const diagram = moveElements(state.diagram, state.step, state.ids, by);
  const [first] = selectedThings({ ...state, diagram });
  const announcement = first ? `${namesOf(diagram, state.ids)} at ${placeOf(first.at)}.` : '';
  return edit(state, diagram, { announcement, undoGroup: undoGroup ?? null });
}

export function duplicateSelection(state: EditorState): EditorState {
  if (state.ids.length === 0) return adjust(state, { warning: 'Select something to duplicate.' });
  const diagram = duplicate(state.diagram, state.ids);
  const copies = diagram.elements.slice(state.diagram.elements.length);
  // A lone player's ball comes along without being selected, so that their label can be typed.
  const chosen = state.ids.length === 1 && copies.some(isPlayer) ? copies.filter(isPlayer) : copies;
  const ids = chosen.map(({ id }) => id);
  return edit(state, diagram, {
    ids,
    announcement: `${namesOf(state.diagram, state.ids)} duplicated.`,
  });
}

export function deleteSelection(state: EditorState): EditorState {
  const { diagram, step, ids, line } = state;
  if (line === null && ids.length === 0) return state;
  const name = line === null ? namesOf(diagram, ids) : lineName(diagram, step, line);
  const rest = line === null ? removeElements(diagram, ids) : removeLine(diagram, step, line);
  return edit(state, rest, { ...NOTHING_SELECTED, announcement: `${name} deleted.` });
}

/** Without ids, the whole drawing. */
export function mirrorThese(state: EditorState, ids: string[], axis: Axis): EditorState {
  const { diagram } = state;
  const mirrored = ids.length > 0 ? ids : diagram.elements.map(({ id }) => id);
  const name = ids.length > 0 ? namesOf(diagram, ids) : 'The drawing';
  const announcement = `${name} mirrored ${axis === 'x' ? 'left to right' : 'top to bottom'}.`;
  return edit(state, mirror(diagram, mirrored, axis), { announcement });
}

export function change(
  state: EditorState,
  element: DiagramElement,
  undoGroup?: string,
): EditorState {
  return edit(state, changeElement(state.diagram, element), { undoGroup: undoGroup ?? null });
}

/** A player's label, or a text's words. */
export function setWords(state: EditorState, typed: string): EditorState {
  const element = soleElement(state);
  if (element?.kind !== 'player' && element?.kind !== 'text') return state;
  const field = element.kind === 'player' ? 'label' : 'text';
  const { text, warning } = fitted(field, typed);
  const next = change(state, { ...element, [field]: text }, `words ${element.id}`);
  return warning ? { ...next, warning } : next;
}

export function setTeam(state: EditorState, team: Team): EditorState {
  const player = soleElement(state);
  if (player?.kind !== 'player' || player.team === team) return state;
  return change(state, { ...player, team, label: freeLabel(state.diagram.elements, team) });
}

export function turnGoal(state: EditorState): EditorState {
  const goal = soleElement(state);
  if (!goal || !isGoal(goal)) return state;
  const facing = (Math.floor(goal.facing / 45) * 45 + 45) % 360;
  const ways = ['right', 'down right', 'down', 'down left', 'left', 'up left', 'up', 'up right'];
  return {
    ...change(state, { ...goal, facing }),
    announcement: `It faces ${ways[facing / 45] ?? ''}.`,
  };
}

export function drawLine(state: EditorState, kind: MoveKind, from: Station, to: Aim): EditorState {
  const drawn = addLine(state.diagram, state.step, kind, from, to);
  if (!drawn) return adjust(state, { from: null });
  const { diagram, index } = drawn;
  const ball = addedTo(state, diagram).length > 0 ? ', with a new ball' : '';
  const announcement = `${lineName(diagram, state.step, index)} drawn${ball}.`;
  return edit(state, diagram, { ids: [], line: index, announcement });
}

export function editLine(state: EditorState, wish: LineChange, undoGroup?: string): EditorState {
  const changed = changeLine(state.diagram, state.step, state.line ?? -1, wish);
  if (!changed) return state;
  const { diagram, index } = changed;
  const announcement = `${lineName(diagram, state.step, index)}.`;
  return edit(state, diagram, { line: index, announcement, undoGroup: undoGroup ?? null });
}

export function setPitch(
  state: EditorState,
  pitch: Pitch,
  units: Units = DEFAULT_UNITS,
): EditorState {
  const announcement = `The area is ${lengthIn(pitch.length, units)} by ${lengthIn(pitch.width, units)} ${units}.`;
  return edit(state, resize(state.diagram, pitch), { cursor: null, announcement });
}

export function startFrom(state: EditorState, template: Diagram): EditorState {
  const announcement = 'The template has replaced the drawing. Undo brings it back.';
  return edit(state, template, { ...NOTHING_SELECTED, step: 0, cursor: null, announcement });
}
