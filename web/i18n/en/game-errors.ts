import type { Explanation } from '../phrases.js';
import { groupThousands, quoted, shortened } from '../text.js';

/** An error's message, for the member of a sweep that has it. */
export const inMember = (member: string, message: string): string => `With ${member}: ${message}`;

/** The errors of texts, pairs, playing until, and sweeps. */
export const gameErrors = {
  'unclosed-quote': () => [
    'This quote is never closed.',
    'End the text with another, as in "hit".',
  ],
  'single-quotes': () => ['A text takes double quotes.', 'Write it as in "hit".'],
  'face-without-quotes': (word: string) => [
    `A face must be a whole number or a text, and ${quoted(word)} is neither.`,
    `For a text, write "${shortened(word)}".`,
  ],
  'name-among-faces': (name: string) => [
    `A die’s list takes no names, such as ${quoted(name)}.`,
    `Write d(${shortened(name)}), or compare a plain die, as in count(draw(7, d60), <= ${shortened(name)}).`,
  ],
  'text-as-number': () => [
    'This can be a text, and a number is needed here.',
    'Test a text with =, != or in, or give it a number with if.',
  ],
  'total-of-texts': () => [
    'Dice that show texts have no total.',
    'Ask something about them, as in count(3d{"hit", "miss"}, "hit"), or use match or each.',
  ],
  'modifier-on-texts': () => [
    'A modifier cannot act on texts.',
    'Use count, each or cancel, as in count(3d{"hit", "miss"}, "hit").',
  ],
  'texts-and-numbers': () => [
    'This result is sometimes a text and sometimes a number.',
    'Give every case a text, or every case a number. An if without else gives 0.',
  ],
  'too-many-texts': (most: number) => [
    `There are more than ${groupThousands(most)} different texts.`,
    'Give those that count the same one name.',
  ],
  'joint-inside': () => [
    'joint can only be the result of the whole roll.',
    'Put it last, with nothing around it: p = 2d6, joint(highest(p), p).',
  ],
  'turns-without-repeat': () => [
    'turns counts the rounds of a repeat, and there is none before it.',
    'Write it as in repeat r = d6 until r = 6, turns.',
  ],
  'endless-repeat': () => [
    'This can reach a state from which it never ends.',
    'Make sure that the condition after until can always still come true.',
  ],
  'too-many-states': () => [
    'This can reach too many different states.',
    'Keep its names within bounds with min and max, or end the condition with “or turns = 1000”.',
  ],
  'too-many-rounds': (most: number) => [
    `Playing this out would take over ${groupThousands(most)} rounds, or too much work.`,
    'Stop it sooner: end the condition after until with “or turns = 1000”.',
  ],
  'range-inside': () => [
    'A range can only define a name, outside any bracket or repeat.',
    'Put it first, as in n = 1..10, nd6. For one number out of a range, write d{1..10}.',
  ],
  'range-needs-numbers': () => [
    'The ends and the step of a range must be plain whole numbers.',
    'Write it as in n = 10..20 step 2, and do any arithmetic on the name.',
  ],
  'bad-step': () => ['The step of a range must be 1 or more.', 'Write it as in 10..20 step 2.'],
  'too-many-ranges': () => [
    'A roll can have two ranges at most.',
    'Give one of these names a single number.',
  ],
  'too-many-members': (most: number) => [
    `This sweep has more than ${groupThousands(most)} members.`,
    'Shorten a range, or skip values as in 10..1000 step 10.',
  ],
  'sweep-too-large': () => [
    'Together, the members of this sweep take more than 512 MB.',
    'Shorten a range, or use fewer dice.',
  ],
  'range-needs-sweep': () => [
    'With a range, this is many rolls, and one is needed here.',
    'Put a single number in its place; or, in a program, call sweep.',
  ],
} satisfies Record<string, (...values: never[]) => Explanation>;
