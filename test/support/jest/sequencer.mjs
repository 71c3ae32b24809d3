// Long files start first, so that no worker is left alone with one at the end. Jest learns their
// times from earlier runs, but in a new clone it can only guess from their sizes.
import Sequencer from '@jest/test-sequencer';

const LONG =
  /\/(access|backup.*|billing-.*|cards|command-line|malformed-values|plan-files|video-.*)\.test\.ts$/;

export default class LongFirst extends Sequencer {
  async sort(tests) {
    const isLong = ({ path, duration }) => duration === undefined && LONG.test(path);
    return (await super.sort(tests)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
