- id: profile
  kind: choose
  setup: demo=off&controls=none&figures=none
  question:
    en: A player has mapped jump to button 2 of their flight stick. Under what should the game store that, so that it is right tomorrow?
    ja: あるプレイヤーが、フライトスティックのボタン 2 をジャンプに割り当てました。明日も正しく使えるようにするには、何と結び付けて保存すればよいでしょうか。
  options:
    - text:
        en: The player number
        ja: プレイヤー番号
      why:
        en: Tomorrow, player 1 may be holding a different controller. Slots go to whichever is plugged in first.
        ja: 明日のプレイヤー 1 は、別のコントローラーかもしれません。番号は、つないだ順に決まります。
    - text:
        en: The numbers of buttons and axes
        ja: ボタンと軸の数
      why:
        en: Many different controllers have the same counts, in different orders.
        ja: 数が同じでも、並び順の違うコントローラーはたくさんあります。
    - text:
        en: The vendor id and the product id
        ja: ベンダー ID と製品 ID
      correct: true
      why:
        en: The same two ids promise the same order, even for a second stick of that model.
        ja: 2 つの ID が同じなら、並び順も同じです。同じ機種の 2 台目にもそのまま使えます。
    - text:
        en: "Nothing: button 2 is the same on every controller"
        ja: 何とも結び付けない（ボタン 2 はどの機種でも同じ）
      why:
        en: The order of the arrays promises nothing from one model to another.
        ja: 機種が違えば、配列の並び順には何の保証もありません。
  hints:
    - en: Which controllers are promised to have their arrays in the same order?
      ja: 配列の並び順が同じだと保証されるのは、どんなコントローラーどうしでしょうか。
  solution:
    en: The vendor and product ids name the model, and the model fixes the order. Where a system gives no ids, the controller's name is the next best thing.
    ja: ベンダー ID と製品 ID で機種が決まり、機種で並び順が決まります。ID が得られない環境では、代わりに名前を使います。

- id: released
  kind: predict
  setup: view=edges&source=virtual&demo=off&input=0.20.515.0.0.0_0.20.259.0.0.0&frame=20&controls=none&figures=none
  watch: input=0.20.515.0.0.0_0.20.259.0.0.0&frame=20&until=21&figures=snapshots
  readout: released
  question:
    en: "`before` is `00010011`, and `now` is `00100011`. What mask does `just_released` return, as an ordinary number?"
    ja: "`before` は `00010011`、`now` は `00100011` です。`just_released` が返すマスクを、10 進数で答えてください。"
  slips:
    - answer: 4
      why:
        en: That is the number of the button. The function returns a mask, with that bit set.
        ja: それはボタンの番号です。この関数は、そのビットを立てたマスクを返します。
    - answer: 3
      why:
        en: Those two are down in both snapshots, so they are held.
        ja: その 2 つは両方のスナップショットで押されているので、「押し続け」です。
    - answer: 32
      why:
        en: "That is `just_pressed`: button 5 went down. Which came up?"
        ja: それは `just_pressed` の値です。押されたのはボタン 5 です。離されたのはどれでしょうか。
  hints:
    - en: Which bit is 1 in `before` and 0 in `now`?
      ja: "`before` で 1、`now` で 0 のビットはどれでしょうか。"
    - en: From the right, the bits are worth 1, 2, 4, 8, 16, 32 and so on.
      ja: ビットの重みは、右から順に 1、2、4、8、16、32、… です。
  solution:
    en: "`~now` is `11011100`, and `00010011 & 11011100` is `00010000`. That is 16: button 4 was released."
    ja: "`~now` は `11011100` で、`00010011 & 11011100` は `00010000`、つまり 16 です。ボタン 4 が離されました。"

- id: missed
  kind: predict
  setup: view=edges&source=virtual&poll=10&tap=3&controls=none&figures=none
  watch: rate=2&until=740&figures=counts
  readout: missed
  question:
    en: The game polls every 10 frames, and each tap lasts 3. The taps begin at every place between two polls equally often. How many of 20 taps are _missed_?
    ja: ゲームは 10 フレームごとに読み取り、ボタンは毎回 3 フレーム押されます。押し始めるタイミングに偏りはありません。20 回のうち、何回**取りこぼす**でしょうか。
  slips:
    - answer: 6
      why:
        en: That many are seen. The question asks for the others.
        ja: それは読み取れる回数です。聞かれているのは、残りのほうです。
    - answer: 20
      why:
        en: A short tap is still seen when a poll happens to fall inside it.
        ja: 短い入力でも、その間に読み取りが来れば見つかります。
    - answer: 7
      why:
        en: That is out of 10 taps, and there are 20.
        ja: それは 10 回あたりの数です。全部で 20 回押します。
  hints:
    - en: The share that is seen is $t / n$.
      ja: 読み取れる割合は $t / n$ です。
    - en: 3 taps in 10 are seen. How many in 10 are missed? Then how many in 20?
      ja: 10 回のうち 3 回は読み取れます。取りこぼすのは、10 回のうち何回でしょうか。20 回ならどうでしょうか。
  solution:
    en: "3 in 10 are seen, so 7 in 10 are missed: 14 of 20."
    ja: 10 回のうち 3 回は読み取れ、7 回は取りこぼします。20 回なら 14 回です。

- id: slowest
  kind: goal
  setup: view=edges&source=virtual&poll=1&tap=4&controls=poll&figures=timeline
  keep:
    - view
    - source
    - demo
    - tap
    - hold
  frame: 1200
  question:
    en: A quick tap lasts 4 frames. Raise “Poll every” until there are at most 15 polls a second, with no tap missed in 1,200 frames.
    ja: 押す長さは 4 フレームです。1,200 フレームの間 1 回も取りこぼさずに、読み取りが毎秒 15 回以下になるよう「読み取りの間隔」を長くしてください。
  conditions:
    - readout: missed
      is: 0
      unmet:
        en: Some taps fell between two polls. Make “Poll every” smaller.
        ja: 読み取りの合間に収まってしまった入力があります。「読み取りの間隔」を短くしてください。
    - readout: pollRate
      max: 15
      unmet:
        en: Nothing was missed, but you can make “Poll every” larger still.
        ja: 取りこぼしはありませんが、「読み取りの間隔」はもっと長くできます。
  answer: poll=4&until=240
  wrong: poll=5
  hints:
    - en: Every tap is seen when $t / n$ reaches 1.
      ja: $t / n$ が 1 になれば、すべて読み取れます。
  solution:
    en: Every 4 frames. Any 4 frames in a row then hold exactly one poll. The press can still be seen up to 3 frames late, which is why games poll in every frame.
    ja: 4 フレームごとです。連続する 4 フレームには、必ず読み取りが 1 回入ります。ただし、気づくのが最大 3 フレーム遅れるので、実際のゲームは毎フレーム読み取ります。

- id: pattern
  kind: goal
  setup: view=chords&source=virtual&demo=off&down=5&up=10&controls=hold&figures=masks
  keep:
    - down
    - up
    - demo
    - source
  frame: 0
  question:
    en: Press bits in the row `now`, so that the chord matches but the pattern does not. Leave `down` and `up` as they are.
    ja: "`now` の行のビットを押して、同時押しは成立し、パターンは成立しない状態にしてください。`down` と `up` は変えません。"
  conditions:
    - readout: chord
      is: "true"
      unmet:
        en: Wherever `down` has a 1, put a 1 in `now`.
        ja: "`down` が 1 の桁は、`now` もすべて 1 にしてください。"
    - readout: pattern
      is: "false"
      unmet:
        en: To spoil the pattern, also hold a button that has a 1 in `up`.
        ja: パターンを崩すには、`up` が 1 のボタンもどれか押します。
  answer: hold=7&paused=1
  wrong: hold=21
  hints:
    - en: "`down` is buttons 0 and 2. `up` is buttons 1 and 3."
      ja: "`down` はボタン 0 と 2、`up` はボタン 1 と 3 です。"
  solution:
    en: Hold buttons 0 and 2 for the chord, and 1 or 3 to break the pattern. Buttons 0, 1 and 2 make 7.
    ja: 同時押しのためにボタン 0 と 2 を、パターンを崩すために 1 か 3 を押します。ボタン 0、1、2 なら 7 です。

- id: mask
  kind: goal
  setup: view=switch&source=virtual&demo=off&masking=on&controls=position&figures=none
  keep:
    - masking
    - demo
    - source
  frame: 0
  question:
    en: The game tests `position & Up`. Set “Switch position” to one that really points up, diagonals included, but that the game does not take for up.
    ja: ゲームは `position & Up` で判定しています。実際には上向き（斜めも含む）なのに、上と判定されない「スイッチの位置」を選んでください。
  conditions:
    - readout: isUp
      is: "true"
      unmet:
        en: Choose a position in the switch’s top row.
        ja: スイッチのいちばん上の段から選んでください。
    - readout: countsAsUp
      is: "false"
      unmet:
        en: This one is odd, so the mistaken test gets it right by luck. Try one next to it.
        ja: この番号は奇数なので、誤った判定でもたまたま正しくなります。隣の位置を試してください。
  answer: position=2&paused=1
  wrong: position=1
  hints:
    - en: Three positions point up. Which of them have even numbers?
      ja: 上を向いている位置は 3 つあります。番号が偶数なのはどれでしょうか。
  solution:
    en: Up-right is 2 and up-left is 8. Both are even, so `position & Up` is 0. Meanwhile right, down and left are odd, and all count as up.
    ja: 右上は 2、左上は 8 で、どちらも偶数なので `position & Up` は 0 です。逆に、右、下、左は奇数なので、すべて上と判定されます。

- id: write-pressed
  kind: write
  exercise: pressed
  setup: view=edges&source=virtual&controls=none&figures=timeline
  question:
    en: "`before` and `now` are masks of the buttons that are down. Return the mask of those that have just gone down. Your function draws the row “pressed” in “Timeline”."
    ja: "`before` と `now` は、前回と今回のマスクです。たったいま押されたボタンのマスクを返してください。結果は「タイムライン」の「押した」の行に出ます。"
  given: |
    #include <stdint.h>
  starter: |
    uint32_t just_pressed(uint32_t before, uint32_t now) {
      return now;
    }
  answer: |
    uint32_t just_pressed(uint32_t before, uint32_t now) {
      return now & ~before;
    }
  also:
    - |
      uint32_t just_pressed(uint32_t before, uint32_t now) {
        return (now ^ before) & now;
      }
  slips:
    - code: |
        uint32_t just_pressed(uint32_t before, uint32_t now) {
          return now;
        }
      why:
        en: That is every button that is down, so one that is held fires again in each frame. Leave out those that were down before.
        ja: それでは押されているボタンすべてになり、押しっぱなしのボタンが毎フレーム反応します。前から押されていたものを除いてください。
    - code: |
        uint32_t just_pressed(uint32_t before, uint32_t now) {
          return now ^ before;
        }
      why:
        en: "`^` finds every change, so letting go counts as a press too."
        ja: "`^` はすべての変化を拾うので、離したときも押したことになってしまいます。"
    - code: |
        uint32_t just_pressed(uint32_t before, uint32_t now) {
          return now & !before;
        }
      why:
        en: "`!` gives one 0 or 1 for the whole mask. To flip each bit, use `~`."
        ja: "`!` は、マスク全体に対して 0 か 1 を 1 つ返します。ビットごとに反転するには `~` を使います。"
    - code: |
        uint32_t just_pressed(uint32_t before, uint32_t now) {
          return now && ~before;
        }
      why:
        en: "`&&` gives only 0 or 1, and loses which button it was. Use `&`."
        ja: "`&&` の結果は 0 か 1 だけで、どのボタンだったかが失われます。`&` を使ってください。"
    - code: |
        uint32_t just_pressed(uint32_t before, uint32_t now) {
          return before & ~now;
        }
      why:
        en: These are the buttons that were just released. Swap the two snapshots.
        ja: それは、たったいま離されたボタンです。2 つのスナップショットを入れ替えてください。
    - code: |
        uint32_t just_pressed(uint32_t before, uint32_t now) {
          return now && !before;
        }
      why:
        en: "`&&` and `!` give one 0 or 1 for the whole mask. To work on each bit, use `&` and `~`."
        ja: "`&&` と `!` の結果は、マスク全体で 0 か 1 です。ビットごとに計算するには、`&` と `~` を使います。"
  hints:
    - en: A button has just gone down if it is down now, and was not before.
      ja: たったいま押されたボタンとは、いま押されていて、前は押されていなかったボタンです。
    - en: "`~` flips every bit, and `&` keeps the bits that are 1 in both."
      ja: "`~` はすべてのビットを反転し、`&` は両方で 1 のビットだけを残します。"
  solution:
    en: "`~before` is the buttons that were up. Those of them that are down now are the new presses, all 32 at once."
    ja: "`~before` は、前に離されていたボタンです。そのうちいま押されているものが新しく押されたボタンで、32 個を一度に求められます。"
