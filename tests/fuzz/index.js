// Runs the fuzzers side by side. Usage: index.js SECONDS [roll|program]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { FEW_CASES, MANY_CASES, randomReader } from '../anydice/random-readers.js';
import { seeded } from '../support/oracles.js';
import { textOf } from '../support/question-text.js';
import { RandomGames } from '../support/random-games.js';
import { RandomOutcomes } from '../support/random-outcomes.js';
import { RandomQuestions } from '../support/random-questions.js';
import { RandomSweeps } from '../support/random-sweeps.js';
import { countsIn, writeCorpus } from './corpus.js';
import { SEEDS } from './seeds.js';

const [seconds, only] = process.argv.slice(2);

const LONGEST_ROLL = 160;
const LONGEST_PROGRAM = 800;

// Changing bytes at random seldom makes a roll whose names and brackets all agree.
function addQuestions(corpus) {
  for (const Generator of [RandomQuestions, RandomOutcomes, RandomGames, RandomSweeps]) {
    const questions = new Generator(seeded(1));
    for (let i = 0; i < 600; i++) {
      const text = textOf(questions.next().tree);
      if (text.length <= LONGEST_ROLL) writeFileSync(`${corpus}/${Generator.name}-${i}`, text);
    }
  }
}

// Nor does it often make a function with enough cases for a tree of them.
function addReaders(corpus) {
  const random = seeded(1);
  for (let i = 0; i < 300; i++) {
    const text = randomReader(random, i % 4 === 0 ? MANY_CASES : FEW_CASES);
    if (text.length <= LONGEST_PROGRAM) writeFileSync(`${corpus}/reader-${i}`, text);
  }
}

async function fuzz([language, { words }]) {
  const folder = `build/fuzz/${language}`;
  writeCorpus(language, `${folder}/corpus`);
  if (language === 'roll') addQuestions(`${folder}/corpus`);
  else addReaders(`${folder}/corpus`);
  writeFileSync(`${folder}/words`, words.map((word) => `${JSON.stringify(word)}\n`).join(''));
  const options = {
    max_total_time: seconds,
    dict: `${folder}/words`,
    artifact_prefix: `${folder}/`,
    max_len: language === 'roll' ? LONGEST_ROLL : LONGEST_PROGRAM,
    // The sanitizers multiply the engine's own limits of time and memory.
    timeout: 30,
    rss_limit_mb: 8000,
  };
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const fuzzer = spawn(`build/fuzz/${language}_fuzzer`, [...flags, `${folder}/corpus`], {
    stdio: ['ignore', 'ignore', openSync(`${folder}/log`, 'w')],
  });
  const [code] = await once(fuzzer, 'exit');
  const log = readFileSync(`${folder}/log`, 'utf8');
  console.log(
    `${language}: ${code === 0 ? log.match(/^(#\d+\tDONE|Done).*/gm).join('; ') : `FAILED; see ${folder}/log`}`,
  );
  if (code === 0) console.log(countsIn(log));
  else process.exitCode = 1;
}

await Promise.all(
  Object.entries(SEEDS)
    .filter(([language]) => !only || language === only)
    .map(fuzz),
);
