// The graphemes that a class has been taught. The text field holds them, and the stage and the boxes follow it.

import { byId, html } from "../shared/dom.js";
import { t } from "../shared/wording.js";

/** What each stage adds, with an example of each grapheme. */
const STAGES = new Map([
  [
    t("Single letters"),
    `s:sun a:cat t:tap p:pig i:pin n:net m:map d:dad g:gum o:hot c:cup k:kid e:bed u:bus r:red
    h:hat b:bat f:fan l:leg j:jam v:van w:web x:box y:yes z:zip`,
  ],
  [
    t("Digraphs"),
    `qu:quit ff:puff ll:bell ss:miss zz:buzz bb:rabbit dd:add gg:egg mm:summit nn:inn pp:puppy
    rr:carry tt:mitt ck:duck sh:ship ch:chip th:thin th2:this wh:when ng:ring tch:catch
    dge:badge ph:graph kn:knot wr:wrap mb:lamb s2:his n2:pink`,
  ],
  [
    t("Vowel teams"),
    `a_e:cake i_e:bike o_e:home u_e:cube u_e2:rule e_e:theme ai:rain ay:day ee:sleep ea:seat
    ey:key oa:boat ow:snow oe:toe igh:night ie:pie oo:moon oo2:book ew:chew ue:blue ui:fruit
    ou:out ow2:cow oi:coin oy:boy aw:saw au:haul ar:car or:fork ore:more oar:roar er:her ir:bird
    ur:turn air:hair are:care ear:hear eer:deer ire:fire`,
  ],
  [
    t("Other sounds and spellings"),
    `c2:cent g2:gem y2:my y3:happy y4:gym a2:baby e2:he i2:find o2:go u2:unit u3:flu u4:put
    a3:ball a4:wasp a5:about e3:seven o3:son ed:filled ed2:jumped d2:baked le:apple ve:have
    se:house se2:cheese ce:dance ge:large ea2:head ie2:chief ou2:soup ew2:few ue2:cue al:walk
    or2:work ar2:warm ear2:bear ear3:heard our:four our2:sour oor:door`,
  ],
]);

const field = byId("sheet-graphemes", HTMLInputElement);
const stage = byId("sheet-stage", HTMLSelectElement);
const boxes = byId("grapheme-boxes", HTMLElement);

export function setUpGraphemes() {
  const taught = [];
  for (const [name, added] of STAGES) {
    for (const [grapheme = "", example] of added.split(/\s+/u).map((entry) => entry.split(":"))) {
      taught.push(grapheme);
      const box = html("input", { type: "checkbox", value: grapheme });
      boxes.append(html("label", {}, [box, `${grapheme} (${example})`]));
    }
    stage.add(new Option(name, taught.join(",")));
  }
  stage.append(html("option", { value: "", disabled: "" }, [t("My own choice")]));

  stage.addEventListener("input", () => setGraphemes(stage.value));
  field.addEventListener("input", follow);
  boxes.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const others = graphemes().filter((grapheme) => grapheme !== target.value);
    setGraphemes((target.checked ? [...others, target.value] : others).join(","));
  });
}

export const graphemes = () => [
  ...new Set(
    field.value
      .toLowerCase()
      .split(/[\s,;]+/u)
      .filter(Boolean),
  ),
];

/**
 * The graphemes of the latest stage that these reach.
 * @param {string[]} chosen
 */
export function newestOf(chosen) {
  const stages = [...STAGES.values()].map((added) =>
    added.split(/\s+/u).map((entry) => entry.split(":")[0] ?? ""),
  );
  return stages.findLast((own) => own.some((grapheme) => chosen.includes(grapheme))) ?? [];
}

/** @param {string} [text] the first stage, if absent */
export function setGraphemes(text = stage.options[0]?.value ?? "") {
  field.value = text;
  follow();
}

function follow() {
  const chosen = graphemes();
  for (const box of boxes.querySelectorAll("input")) box.checked = chosen.includes(box.value);
  /** @param {HTMLOptionElement} option */
  const matches = ({ value }) => String(value.split(",").sort()) === String(chosen.toSorted());
  stage.value = [...stage.options].find(matches)?.value ?? "";
}
