// Saying the score. Any voice that is not on the device would send the names to a third party.

const speaker = globalThis.speechSynthesis;
let wanted = false, allowed = false;

function voice() {
  const own = speaker?.getVoices().filter((one) => one.localService && /^en/i.test(one.lang)) ?? [];
  const local = own.find((one) => one.lang === navigator.language);
  return own.find((one) => one.default) ?? local ?? own[0];
}

export function say(words) {
  if (!voice()) return;
  // A score that has been overtaken is not worth finishing.
  if (speaker.speaking || speaker.pending) speaker.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  speaker.speak(Object.assign(utterance, { voice: voice(), lang: voice().lang }));
}

// Safari speaks only once it has first been asked to within a gesture.
function allow() {
  if (!wanted || allowed || !voice()) return;
  allowed = true;
  say("");
}

export function want(speech, reportVoice) {
  wanted = speech;
  if (!speaker) return;
  for (const type of ["pointerup", "keydown"]) addEventListener(type, allow, true);
  speaker.onvoiceschanged = () => reportVoice(Boolean(voice()));
  speaker.onvoiceschanged();
}
