// A few common words. A list of any length will do: the game never lists them all as moves.
export const WORDS = `
about above actor admit adopt adult after again agent agree ahead alarm album alert alike alive
allow alone along alter among anger angle angry apart apple apply arena argue arise arrow aside
audio avoid award aware bacon badge baker basic beach beard beast begin being below bench berry
birth black blade blame blank blast blend blind block blood bloom board bonus boost brain brand
brave bread break brick bride brief bring broad brown brush build bunch cabin cable camel candy
carry catch cause chain chair chalk charm chart chase cheap check cheek chess chest chief child
claim class clean clear clerk click cliff climb clock close cloth cloud coach coast coral count
court cover craft crane crash cream crime cross crowd crown curve cycle daily dance death delay
depth dirty doubt dozen draft drama dream dress drink drive eagle early earth eight elbow empty
enemy enjoy enter equal error event every exact exist extra faint faith false fancy fault feast
fence fever field fifth fight final first flame flash fleet float flock flood floor flour flute
focus force frame fresh front frost fruit funny ghost giant glass globe glove grace grade grain
grand grant grape grass great green group guard guess guest guide habit happy heart heavy hello
honey horse hotel house human ideal image index input irony issue ivory jelly jewel joint judge
juice knife knock known label large later laugh layer learn least leave legal lemon level light
limit linen local logic loose lucky lunch magic major maple march match maybe mayor medal metal
might minor model money month moral motor mount mouse mouth movie music nerve never night noble
noise north novel nurse ocean offer often olive onion orbit order organ other otter owner paint
panel paper party pasta patch pause peace peach pearl phase phone photo piano piece pilot pitch
place plain plane plant plate point pound power press price pride prime print prize proof proud
prove queen quick quiet quite radio raise range rapid ratio raven reach react ready reply rider
ridge right rival river roast robin robot rough round route royal rural salad sauce scale scarf
scene scope score sense serve seven shade shake shape share shark sharp sheep sheet shelf shell
shift shine shirt shock shore short shout sight since skill skirt slate sleep slice slide small
smart smell smile smoke snake solid solve sorry sound south space spare speak speed spell spend
spice spoon sport staff stage stair stamp stand stare start state steam steel stick still stock
stone store storm story stove straw study style sugar sweet swing sword table taste teach tears
thank theme there thick thing think third those three throw thumb tiger tight tired title toast
today token tooth topic torch total touch tough towel tower trace track trade trail train treat
trend trial trick truck trust truth tulip twice uncle under union unity until upper upset urban
usual value video visit vital voice wagon waste watch water whale wheat wheel where which while
white whole woman world worry worth would write wrong yield young youth zebra
`
  .trim()
  .split(/\s+/);
