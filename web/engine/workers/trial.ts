import { sharedQueues } from './shared-queues.js';
import { failedWith } from './thread.js';

export type Verdict = 'works' | 'fails' | 'unknown';

/** What the quick worker finds of a roll within its time. */
export function tryRoll(roll: string): Promise<Verdict> {
  return new Promise((resolve) => {
    const queues = sharedQueues();
    if (!queues) resolve('unknown');
    queues?.quick.add({
      job: { kind: 'sweep', input: roll },
      onProgress: () => undefined,
      onReply: (reply) => {
        if (failedWith(reply, 'time-limit')) resolve('unknown');
        else resolve('failure' in reply ? 'fails' : 'works');
      },
    });
  });
}

export const failsAtOnce = async (roll: string): Promise<boolean> =>
  (await tryRoll(roll)) === 'fails';
