/**
 * A game's code is its rules' fingerprint, its actions and a checksum, in letters that survive a chat or a link.
 * An action is a run of letters, each worth five bits, and a letter of the second half says that more follow.
 */
const codeLetters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** @param {string} text */
function checksumOf(text) {
  let sum = 1;
  for (const letter of text)
    sum = (sum * 257 + letter.charCodeAt(0)) % 1679609;
  return sum.toString(36).padStart(4, '0');
}

/**
 * @param {string} fingerprint
 * @param {number[]} actions
 */
export function codeOf(fingerprint, actions) {
  let code = `${fingerprint}.`;
  for (let action of actions) {
    for (; action >= 32; action >>= 5)
      code += codeLetters[32 + action % 32];
    code += codeLetters[action];
  }
  return `${code}.${checksumOf(code)}`;
}

/**
 * The text is a code, or a link that ends in one. It gives null if that is damaged.
 * @param {string} text
 */
export function readCode(text) {
  const parts = /^(([0-9a-f]{6})\.([\w-]{0,20000}))\.(\w{4})$/.exec(text.replace(/^[^]*#/, '').replace(/\s/g, ''));
  if (!parts || checksumOf(parts[1]) !== parts[4])
    return null;
  const actions = [];
  let action = 0, worth = 1;
  for (const letter of parts[3]) {
    const value = codeLetters.indexOf(letter);
    action += value % 32 * worth;
    worth *= 32;
    if (value < 32) {
      actions.push(action);
      [action, worth] = [0, 1];
    }
  }
  return {fingerprint: parts[2], actions};
}
