// What a coach says to the players: key words, and questions with their answers.
import type { GuidedQuestion } from '../../../../shared/drills/terms';
import { parseJson, parseList } from '../../tables';
import { isBlank } from './blanks';
import { parseTypedSentences } from './sentences';

/** One to a line, or else with commas between them. */
export function parseKeyWords(cell: string): string[] {
  return cell.includes('\n') ? parseTypedSentences(cell) : parseList(cell);
}

const QUESTION_MARKER = /^q(?:uestion)? ?\d?[:.] /i;
const ANSWER_MARKER = /^a(?:ns(?:wer)?)? ?\d?: /i;

function tidyAnswer(text: string): string {
  const answer = text.replace(/^[\s=>:–—-]+/, '').replace(ANSWER_MARKER, '');
  return /^\([^()]*\)$/.test(answer) ? answer.slice(1, -1) : answer;
}

/**
 * "Where is the space? Out wide." on each line. The answer may be in brackets, or on the next line
 * after "A:". JSON is checked later, by the API's rules.
 */
export function parseQuestions(cell: string): unknown {
  if (isBlank(cell)) return [];
  if (/^\[\s*\{/.test(cell)) return parseJson(cell);
  const questions: GuidedQuestion[] = [];
  for (const line of parseTypedSentences(cell)) {
    const last = questions.at(-1);
    if (last?.answer === '' && ANSWER_MARKER.test(line)) last.answer = tidyAnswer(line);
    else {
      const text = line.replace(QUESTION_MARKER, '');
      const end = text.lastIndexOf('?') + 1 || text.length;
      questions.push({ question: text.slice(0, end), answer: tidyAnswer(text.slice(end)) });
    }
  }
  return questions;
}

export function writeQuestions(questions: GuidedQuestion[]): string {
  return questions.map(({ question, answer }) => `${question} ${answer}`.trim()).join('\n');
}
