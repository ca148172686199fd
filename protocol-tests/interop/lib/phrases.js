/** A question that code cannot answer, so that it goes to the model. */
export const FOR_THE_MODEL = '/panda write a poem about my day'

/** Fragments of the texts in locales/, in one place so that rewording one changes no test. */
export const SAYS = {
  chatBox: /chat box/,
  died: /You died/,
  greeting: /I'm Panda/,
  hunger: /starving/,
  nightfall: /Night is falling/,
  notOnServer: /doesn't offer you/,
  nothingToConfirm: /nothing waiting|no longer valid/,
  quietInChinese: /不出声/,
  saved: /Saved/,
  sent: /Sent \//,
  unverified: /Failed to verify/
}
