# The words by which Panda checks what a model writes. The format is that of vocabulary.yml.
words:
  # Each of these in a request may join one more step to it: "go to spawn and then home".
  step-joiners: [and then, and, then, after, afterwards, before, also, both, followed by]

  # A sentence claims that a command was run if it names one or has one of `command-words`, and a clause
  # has one of `claims` or starts with one of `claim-openings`. Fillers are taken out first.
  command-words: [command, commands, teleport request, teleported, teleporting, executed, ran it, run it,
    sent you to, sent you home, sent you back]
  claims: [i ran /, i ran the, i ran that, i ran it, i ran your, i ran a, i ran both, i have run, ive run,
    i executed, i have executed, ive executed, i sent, i have sent, ive sent, i used /, i have used /,
    ive used /, i issued, i have issued, ive issued, i typed, i entered, i teleported, i have teleported,
    ive teleported, im running, i am running, im executing, i am executing, im sending, i am sending,
    im teleporting, i am teleporting, has been run, have been run, has been executed, have been executed,
    has been sent, have been sent, was run, was executed, were executed, was sent, you have been teleported,
    youve been teleported, you are being teleported, youre being teleported]
  claim-openings: [ran, executed, sent, teleported, teleporting you, command executed, command sent,
    teleport request sent]
  # "Running /spawn now" is a claim, and "Running /spawn takes you there" is not.
  claim-openings-if-now: [running, executing, sending, teleporting]
  claim-endings: [now, for you]
  claim-fillers: [just, already, now, also, successfully, went ahead and, gone ahead and, no problem,
    no worries, done, ok, okay, sure]
  # Nothing after one of these is claimed, to the end of the sentence or of the clause.
  conditions: [if, once, when, after, unless, until, whether]
  negations: ['no', not, never, none, nothing, without, cant, cannot, dont, doesnt, didnt, havent, hasnt, isnt,
    arent, out of, lack]
