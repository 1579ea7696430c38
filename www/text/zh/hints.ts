import { marked } from "../digit-mark.js";
import type { HintText } from "../en/hints.js";
import { byValue, type EqualDigits, type HintFacts, type NamedDigit } from "../hint-facts.js";

const where = ({ dial }: NamedDigit) => (dial ? `${dial} 号拨轮上的 ` : "");
const name = (digit: NamedDigit) => where(digit) + marked(digit.value);
const list = (items: string[]) => items.join(items.length > 2 ? "、" : " 和 ");
const names = (digits: NamedDigit[]) => list(byValue(digits).map(nameEquals));
const way = (isUp: boolean) => (isUp ? "向上" : "向下");
const across = (shift: number) => `向${shift > 0 ? "右" : "左"}移 ${Math.abs(shift)} 格`;

function nameEquals({ value, count, dials }: EqualDigits): string {
  if (dials.length) return `${dials.join("、")} 号拨轮上的 ${marked(value)}`;
  return count > 1 ? `${count} 个 ${marked(value)}` : marked(value);
}

function helpfulCount({ swaps, canSwap, hasDeadEnds }: HintFacts): string {
  if (swaps) return `有一条最短路线要交换 ${swaps} 次。`;
  if (canSwap) return "不需要交换。";
  return hasDeadEnds
    ? "朝目标转，选一个能避开死亡数字的顺序。"
    : "每个拨轮向上或向下转，哪边近走哪边。";
}

const text: HintText = {
  ideas: {
    followThreads: () => "线交叉的地方就交换，再按标签转动，顺序随意。",
    walledIn: ({ target }) => `${target} 被围住了，只有交换才进得去。`,
    leaps: ({ swaps }) => `必须${swaps > 1 ? `至少 ${swaps} 次` : ""}跳过镜线。找找该在哪里交换。`,
    crossesEdge: () => "最好的路要从地图的一边出去，再从另一边进来。",
    backsAway: () => "死亡数字挡住了直路。第一步要先远离目标。",
    leaves: ({ digit, end }) => `${name(digit)} 现在对上了，但不能留下。它要变成 ${end}。`,
    overshoots: ({ digit, hasDeadEnds }) =>
      hasDeadEnds
        ? `${name(digit)} 必须先朝一个方向转，之后再转回来。`
        : `齿轮会把 ${name(digit)} 带偏，所以它既要向上转，也要向下转。`,
    oneOvershoots: ({ hasDeadEnds }) =>
      hasDeadEnds
        ? "有一个数字必须先朝一个方向转，之后再转回来。"
        : "齿轮会把某个数字带偏，所以它既要向上转，也要向下转。",
    turnsAway: ({ digit, end, turns }) =>
      `${name(digit)} 要变成 ${end}。虽然${way(turns > 0)}更近，它却必须${way(turns < 0)}转。`,
    changesPartners: ({ digit }) =>
      `${name(digit)} 必须换搭档：在齿轮上先和一个数字一起转，再和另一个。`,
    skipsEqual: ({ digit, end }) => `${name(digit)} 不去目标里的 ${digit.value}，而是变成 ${end}。`,
    roundTrip: ({ digit, end }) =>
      `${name(digit)} 要变成正上方的 ${end}，但必须先离开这个拨轮，再回来。`,
    turnsInPassing: ({ digit, end, dial }) =>
      dial
        ? `只有拨轮 ${dial} 能转，所以 ${name(digit)} 必须经过它，才能变成 ${end}。`
        : `${name(digit)} 的起点和终点都钉住了，所以必须在途中变成 ${end}。`,
    gathers: ({ riders }) => `把 ${names(riders)} 送上齿轮：它们必须一起转。`,
    swerves: ({ digit, end }) => `${name(digit)} 最后停在 ${end} 下面，但途中既要左移，也要右移。`,
    turnsBeforePin: ({ digit, end }) =>
      `${name(digit)} 最后停在钉住的拨轮上，所以必须先变成 ${end} 再过去。`,
    stepsAside: ({ digit }) => `${name(digit)} 现在对上了，但必须先让开，再回来。`,
    falseStart: ({ digit, dial }) =>
      `把 ${name(digit)} 移到拨轮 ${dial} 能对上一位，但现在这样走是个陷阱。`,
    goesFar: ({ digit, end, shift }) =>
      `值得把 ${name(digit)} ${across(shift)}，送到 ${end} 下面。`,
    savesTurns: ({ digit, end, above, turns, turnsHere }) =>
      `${name(digit)} 转到正上方的 ${above} 要 ${turnsHere} 次，转到 ${end} 却只要 ${Math.abs(turns)} 次。`,
    skipsNearest: ({ digit, end, wantedAtDial }) =>
      `${name(digit)} 看着该配 ${wantedAtDial}，其实要去 ${end} 下面。`,
    ridesTogether: ({ riders }) => `让齿轮带着 ${names(riders)} 一起转。`,
    turnsAlone: ({ digit, end }) =>
      `${name(digit)} 要变成 ${end}，但不靠齿轮。它必须在不带齿轮的拨轮上单独转。`,
    detours: () => "死亡数字挡住了直路，所以不可能每一步都靠近目标。",
    wraps: ({ digit, end, turns }) =>
      `拨轮首尾相接，所以 ${name(digit)} 转到 ${end} 只要 ${Math.abs(turns)} 次。`,
    turnsFirst: ({ digit }) => `顺序很重要。先转 ${name(digit)}。`,
    swapsFirst: () => "顺序很重要。先交换，再转动。",
    noTrick: (facts) => `${facts.swaps > 1 ? "" : "这里没有什么窍门。"}${helpfulCount(facts)}`,
    count: helpfulCount,
  },
  purposes: {
    leavesPin: ({ digit, dial }) => `${name(digit)} 在钉住的拨轮上转不动，所以要去拨轮 ${dial}。`,
    joinsGear: ({ digit, partners }) => `${name(digit)} 要去齿轮上，和 ${names(partners)} 一起转。`,
    leavesGear: ({ digit, dial }) => `${name(digit)} 要去拨轮 ${dial} 单独转。`,
    sitsOut: ({ digit }) => `${name(digit)} 先下来，齿轮转动时就不会带上它。`,
    arrives: ({ digit, end, turns }) =>
      turns
        ? `这样 ${name(digit)} 就到了 ${end} 下面，还差 ${Math.abs(turns)} 次转动。`
        : `这样 ${name(digit)} 就到了目标下面，正好对上。`,
    travels: ({ digit, end, shift }) => `${name(digit)} 要${across(shift)}，去 ${end} 下面。`,
    offsets: ({ digit, isUp }) => `齿轮之后会把 ${name(digit)} ${way(!isUp)}转，这一步先抵消它。`,
    ridesAlong: ({ digit }) => `${name(digit)} 先陪着转，之后再转回来。`,
    drags: ({ digit, end, partners }) =>
      `这一步把 ${name(digit)} 转向 ${end}，${names(partners)} 只是被带着转。`,
    together: ({ riders }) => `一步就让 ${names(riders)} 都靠近各自的目标。`,
    goesRound: ({ digit, end }) => `${name(digit)} 绕远路转到 ${end}。`,
    prepares: ({ digit, end }) => `${name(digit)} 最后会停在钉住的拨轮上，所以趁现在转向 ${end}。`,
    turnsEarly: ({ digit, end }) => `${name(digit)} 最后会去 ${end} 下面，所以现在就朝它转。`,
    wraps: ({ digit, end }) => `从 ${marked(digit.value)} 到 ${end}，从另一头绕过去最近。`,
    nears: ({ digit, end, turns }) =>
      `${name(digit)} 要变成正上方的 ${end}，还差 ${Math.abs(turns)} 次转动。`,
    dodges: ({ digit }) => `${name(digit)} 先绕开死亡数字，之后再回来。`,
    makesWay: ({ digit }) => `${name(digit)} 先让开，之后再往回移。`,
    jumps: ({ squares }) => `这一步跳过镜线，落在 ${squares[0]}。`,
    headsForSwap: ({ squares }) => `先去 ${squares[0]}。在那里交换，就落在 ${squares[1]}。`,
    headsForEdge: ({ code, squares }) =>
      squares[0] === code
        ? `这一步越过边界，从 ${squares[1]} 进来。`
        : `先去 ${squares[0]}，再从那里越过边界到 ${squares[1]}。`,
    detours: ({ squares }) => `这条路经过 ${squares[0]}，绕开死亡数字。`,
    closes: () => "这样走能避开死亡数字，一步也不浪费。",
  },
  threadFaults: {
    never: ({ digit, end, shift }) =>
      shift
        ? `没有一条最短路线把 ${name(digit)} 送到 ${end} 下面。`
        : `每条最短路线都把 ${name(digit)} 送到别的目标下面。`,
    otherTarget: ({ digit, end }) => `${name(digit)} 该连到另一个 ${end}。`,
    otherDigit: ({ digit, end }) =>
      `那个 ${end} 该配另一个 ${digit.value}，而不是 ${name(digit)}。`,
    clash: ({ digit }) => `每条线单独看都行，但不能同时成立。改一改 ${name(digit)} 的线。`,
  },
  lost: (move, optimal) =>
    `从第 ${move} 步起，已无法达到最优${optimal ? `的 ${optimal} 步` : ""}。`,
  carryOn: "可以倒回那一步之前，也可以继续。",
  missed: (code) => `在 ${code} 时，你错过了这一点：`,
  planIsRight: () => "你的连线是对的。",
  planIsUnchecked: "路线太多，无法检查你的连线。",
  rightThreads: (values) => `${list(values)} 连对了。`,
  rightThreadsAt: (dials) => `拨轮 ${list(dials)} 的线连对了。`,
  planCost: ({ turns, swaps }, hasMoved) =>
    `你的计划${hasMoved ? "还" : ""}要 ${turns} 次转动和 ${swaps} 次交换，共 ${turns + swaps} 步。`,
  pressAgain: "再按一次提示，查看走法。",
  advice: (words, left) => `${words}。还需 ${left} 步。`,
  markedTarget: (wanted, dial) => `目标是拨轮 ${dial} 的 ${wanted}。`,
};

export default text;
