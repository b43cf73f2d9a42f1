/** What a chat program has before a roll, such as `/r`. It takes in all that `skip_preamble` skips. */
export const CHAT_COMMAND = /^ *(?:\/(?:gm?|[bsp]|blind|self|public)?r(?:oll)?|!r(?:oll)?|\.r)/i;
