// Judges rotations, and finds the best one by trying them all. It shares no code with the solver.
export const THREE_A_SIDE = {
  players: [{ id: 'a', canKeep: true, from: 0, until: 20 }, { id: 'b' }, { id: 'c' }, { id: 'd' }],
  onField: 3,
  hasKeeper: true,
  periods: 2,
  periodMinutes: 10,
  shiftsPerPeriod: 2,
};

export const sum = (numbers) => numbers.reduce((total, it) => total + it, 0);

/** Negative if the first list of marks is the better: the first mark that differs decides. */
const compare = (a, b) => a.map((mark, at) => mark - b[at]).find((it) => it !== 0) ?? 0;

/** The shifts still to plan, each with who is there for all of it. Plans start at a shift's start. */
function shiftsLeft({ format, players, soFar }) {
  const length = format.periodMinutes / format.shiftsPerPeriod;
  return Array.from({ length: format.periods * format.shiftsPerPeriod }, (_, index) => ({
    index,
    period: Math.floor(index / format.shiftsPerPeriod),
    there: players.filter(
      ({ from = 0, until = 999 }) =>
        from <= index * length + 0.001 && (index + 1) * length <= until + 0.001,
    ),
  })).filter(({ index }) => index * length >= (soFar?.minute ?? 0) - 0.001);
}

/** Most minutes first, then the times that anyone sits twice running. Lower is better. */
function playingMarks({ format, players, soFar }, shifts, sides) {
  const length = format.periodMinutes / format.shiftsPerPeriod;
  const minutes = players.map(
    ({ id }) =>
      (soFar?.played[id].minutes ?? 0) + length * sides.filter((on) => on.includes(id)).length,
  );
  const sits = (id, at) =>
    at < 0
      ? soFar?.justSat.includes(id)
      : shifts[at].there.some((it) => it.id === id) && !sides[at].includes(id);
  const twice = players.map(
    ({ id }) => sides.filter((_, at) => sits(id, at) && sits(id, at - 1)).length,
  );
  return [...minutes.sort((a, b) => b - a), sum(twice)];
}

/** Keeper changes inside periods, keepers who never play outfield, then extra shifts, starts and turns in goal. */
function otherMarks({ format, players, soFar }, shifts, sides, keepers) {
  const before = [soFar?.lineup.GK, ...keepers];
  const isMidPeriod = (at) => shifts[at].index % format.shiftsPerPeriod > 0;
  const rank = (player, total) =>
    new Set(
      players
        .map((it) => it.season?.[total] ?? 0)
        .filter((it) => it < (player.season?.[total] ?? 0)),
    ).size;
  const each = (mark) =>
    sum(
      players.map((player) => {
        const on = shifts.filter((_, at) => sides[at].includes(player.id));
        const kept = shifts.filter((_, at) => keepers[at] === player.id);
        const past = soFar?.played[player.id] ?? { minutes: 0, minutesInGoal: 0, turnsInGoal: 0 };
        return mark({ player, on, kept, past });
      }),
    );
  return [
    keepers.filter((id, at) => id && isMidPeriod(at) && id !== before[at]).length,
    each(({ on, kept, past }) =>
      Number(
        kept.length + past.minutesInGoal > 0 &&
          on.length === kept.length &&
          past.minutes === past.minutesInGoal,
      ),
    ),
    each(({ player, on }) => on.length * rank(player, 'minutes')),
    each(({ player, on }) => (on[0]?.index === 0 ? rank(player, 'starts') : 0)),
    each(({ player, kept, past }) => {
      const periods = new Set(kept.map(({ period }) => period));
      if (before[0] === player.id && isMidPeriod(0)) periods.delete(shifts[0].period);
      return ((player.season?.turnsInGoal ?? 0) + past.turnsInGoal + periods.size) ** 2;
    }),
  ];
}

/** All of a rotation's marks, in the order of the priorities. */
export function marksOf(request, rotation) {
  const shifts = shiftsLeft(request);
  const sides = rotation.shifts.map(({ onField }) => onField);
  const keepers = rotation.shifts.map(({ keeper }) => keeper);
  return [...playingMarks(request, shifts, sides), ...otherMarks(request, shifts, sides, keepers)];
}

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) =>
        subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      );

const combinations = (choices) =>
  choices.reduce(
    (all, options) => all.flatMap((start) => options.map((it) => [...start, it])),
    [[]],
  );

/** For each shift, every side that keeps to the pins, with those of it who could keep. */
export function possibleSides(request) {
  const { format, pins = [] } = request;
  return shiftsLeft(request).map(({ index, there }) => {
    const pinOf = (id) => pins.findLast((pin) => pin.shift === index && pin.playerId === id)?.place;
    const pinnedKeepers = there.filter(({ id }) => pinOf(id) === 'GK');
    const willing = there.filter(
      ({ id, canKeep = true }) => canKeep && (pinOf(id) ?? 'on') === 'on',
    );
    const able = pinnedKeepers.length > 0 ? pinnedKeepers : willing;
    return subsets(
      there.map(({ id }) => id),
      format.onField,
    )
      .filter((on) =>
        request.players.every(({ id }) => !pinOf(id) || on.includes(id) === (pinOf(id) !== 'off')),
      )
      .map((on) => ({
        on,
        keepers: format.hasKeeper ? on.filter((id) => able.some((it) => it.id === id)) : [null],
      }))
      .filter(({ keepers }) => keepers.length > 0 && pinnedKeepers.length < 2);
  });
}

export function bestMarks(request) {
  const shifts = shiftsLeft(request);
  const best = (all) => all.reduce((a, b) => (compare(b, a) < 0 ? b : a));
  const rotations = combinations(possibleSides(request)).map((choice) => {
    const sides = choice.map(({ on }) => on);
    return { choice, sides, marks: playingMarks(request, shifts, sides) };
  });
  const playing = best(rotations.map(({ marks }) => marks));
  const others = rotations
    .filter(({ marks }) => compare(marks, playing) === 0)
    .flatMap(({ choice, sides }) =>
      combinations(choice.map(({ keepers }) => keepers)).map((keepers) =>
        otherMarks(request, shifts, sides, keepers),
      ),
    );
  return [...playing, ...best(others)];
}
