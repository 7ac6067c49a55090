### Café Study.

## What each level brings

cafe-level-1 = The Corner Café: reading and typing, with hints
cafe-level-2 = The Reading Room: adds flash cards
cafe-level-3 = The Station Bar: adds a phone call
cafe-level-4 = The Glasshouse: sunny, with few sockets
cafe-level-5 = The Night Owl: dark and noisy

## Café Study

cafe-title = Café Study
cafe-tagline = Find the best seat and finish your homework.
cafe-goal =
    Finish all your tasks before your time or your focus runs out. Each task needs a different kind of seat. In a bad seat, you work slowly and lose focus.
cafe-keys-arrows = Arrow keys
cafe-keys-walk = Walk to a free seat, or click one
cafe-choose-task = Choose a task
cafe-keys-order = Order a coffee or a bun
cafe-keys-tools = Use headphones, or ask for quiet
cafe-keys-faster = Hold to speed up time
# To rest the mouse pointer on something.
cafe-keys-point = Mouse over
cafe-read-about = Read about a seat or a button
cafe-touch-seat = Tap a seat
cafe-touch-walk = Walk to that seat
cafe-touch-task = Tap a task
cafe-touch-work = Work on that task
cafe-touch-hold = Hold
cafe-touch-read = Read about a seat or a button. Slide away to cancel.
cafe-tip-seats =
    The line under the room rates your seat for your task. Below { $percent }%, you lose focus. The timer beside a customer shows when they will leave.
# Flow is a gauge that fills while the player works in one good seat.
cafe-tip-flow =
    Flow makes you work up to { $percent }% faster. It grows in a seat with two or three bars. You lose all your flow if you change seats, half if you go to the counter, and a third if you switch tasks.
cafe-tip-noise =
    Headphones halve noise, but they use the battery and hide warnings. If you ask for quiet, a smiling neighbour stops and an angry one gets louder.
cafe-tip-counter = Nobody takes your seat while you order.
cafe-tip-regulars = The professor, the banker, the knitter and the writer behave the same way in every café.
cafe-saved-week = Exam week, day { $day }
cafe-percent-done = { $percent }% done

## The Progress screen's summary, and advice after exam week

cafe-review-no-wins = You have not won a level yet.
# $levels is a list of numbers, such as "1, 2 and 4".
cafe-review-wins =
    { $count ->
        [one] You have won level { $levels }.
       *[other] You have won levels { $levels }.
    }
cafe-review-grade = Your best grade in exam week is { $grade }.
cafe-review-focus =
    { $count ->
        [one] Your focus ran out in { $count } recent game.
       *[other] Your focus ran out in { $count } recent games.
    }
cafe-review-time =
    { $count ->
        [one] Your time ran out in { $count } recent game.
       *[other] Your time ran out in { $count } recent games.
    }
cafe-suggest-week = You have won in every café. In exam week, you study in a different one each day.
cafe-start-week = Start exam week
cafe-week-advice-focus =
    Your focus ran out on { $day }. Tiredness lowers the next day’s focus, so go to bed early after a hard day.
cafe-week-advice-time = Your time ran out on { $day }. Play level { $number } to practise in that café.
cafe-week-advice-tired =
    You were tired in the exam. Coffee and busy evenings make you tired, so go to bed early on Friday.
cafe-week-advice-none =
    You finished every day’s tasks and were well rested. Time left at the end of each day also earns marks.

## Where a visit's points come from

cafe-points-finished = All tasks finished
cafe-points-focus = Focus left
cafe-points-money = Money left
cafe-won = You finished every task
cafe-lost-focus = Your focus ran out
cafe-lost-time = Your time ran out
cafe-exam-a = You got the top grade
cafe-exam-b = You got a good grade
cafe-exam-failed = You did not pass
cafe-exam-passed = You passed the exam

## What can be pressed in the café

cafe-order-coffee = Order a coffee
cafe-order-bun = Order a bun
cafe-use-headphones = Put headphones on or take them off
cafe-ask-for-quiet = Ask for quiet
cafe-choose-task-number = Choose task { $number }

## The five cafés

cafe-name-corner = The Corner Café
cafe-name-reading-room = The Reading Room
cafe-name-station = The Station Bar
cafe-name-glasshouse = The Glasshouse
cafe-name-night-owl = The Night Owl

## What lies under the room

cafe-faster = Speed up time
cafe-task-done = done
cafe-task-spoken = { $name }: { $percent }% done.
cafe-coffee-price = Coffee { $price }
cafe-bun-price = Bun { $price }
cafe-headphones = Headphones

## An evening of exam week

cafe-evening-title = { $day } evening
cafe-outlook-exam = The exam is tomorrow. Studying late earns marks, but being tired loses marks.
cafe-outlook =
    You got { $amount } of pocket money. Tiredness lowers your focus. You would now start tomorrow with { $percent }% focus.
cafe-evening-choose = What will you do this evening?
cafe-tiredness = Tiredness
cafe-subtitle-evening = Exam week · Game number { $number }
cafe-percent = { $percent }%
cafe-choice-spoken-price = { $name } ({ $price }).
cafe-choice-spoken = { $name }.

## The four gauges over the room

# $name is one of the four gauge names.
cafe-gauge = { $name } { $percent }%
cafe-gauge-work = Done
# A decimal number, such as 1.5. Use your own decimal separator.
cafe-speed = speed { $whole }.{ $tenths }×
cafe-gauge-focus = Focus
# The state after a coffee. "sleepy" follows it. Both have very little room.
cafe-boosted = boosted
cafe-sleepy = sleepy
cafe-gauge-flow = Flow
cafe-gauge-battery = Battery
cafe-plugged-in = plugged in

## Signs in the café

cafe-counter = Go to the counter

## The screens of Café Study

cafe-time = Time
cafe-money = Money
cafe-subtitle-week = Exam week · { $day } · { $cafe }
cafe-subtitle = Level { $level } · { $cafe }

## The café's poster, and its part of the opening card

cafe-bars-legend = More bars mean a better seat for your task.
cafe-bars-good = good
cafe-bars-fair = OK
cafe-bars-poor = slow
cafe-bars-bad = bad
cafe-week-last-grade = Study for five days. Your last grade was { $grade }.
cafe-week-caption = Study in five cafés, then get an exam grade.

## The café's part of the results screen

cafe-chart-title = Your focus over time
cafe-chart-task = Task done
cafe-chart-move = New seat
cafe-chart-coffee = Coffee
cafe-chart-bun = Bun
cafe-chart-quiet = Asked for quiet
cafe-grade = Grade { $grade }
cafe-story-title = Your week, day by day

## The room as it is just now, from the back wall to the front row

cafe-event-seconds-left = { $seconds } s left
# The seconds until an event starts.
cafe-event-countdown = { $seconds } s

## The one line under the room

cafe-status-won = You have finished every task. Well done!
cafe-status-no-focus = You have no focus left. You pack your bag and walk out.
cafe-status-no-time = Your time has run out.
# This and the next are listed in $order, as in "a coffee and a bun".
cafe-a-coffee = a coffee
cafe-a-bun = a bun
cafe-collecting = You are collecting { $order }.
cafe-at-counter = You can order a coffee or a bun. Nobody will take your seat.
cafe-queueing =
    { $ahead ->
        [one] You are queueing for { $order }. { $ahead } person is ahead of you.
       *[other] You are queueing for { $order }. { $ahead } people are ahead of you.
    }
cafe-fetching = You are going to buy { $order }. Nobody will take your seat.
cafe-about-counter = The counter sells coffee and buns. You keep your seat, but lose half your flow.
cafe-about-headphones = Headphones halve noise, except on a phone call. They use the battery and hide warnings.
cafe-about-quiet-nobody = This asks your loudest neighbour to be quiet. Nobody near you is loud now.
cafe-about-quiet-friendly = Your loudest neighbour looks friendly. Asking for quiet costs { $percent }% focus.
cafe-about-quiet-angry = Your loudest neighbour looks angry, and will get louder if you ask for quiet.
cafe-about-faster-key = This makes time pass { $times } times as fast. You can also hold { $key }.
cafe-about-faster = This makes time pass { $times } times as fast.
cafe-about-task = The bars rate each seat.
cafe-hint-seat = Choose a seat with more bars.
cafe-hint-typing = Typing needs a table and a socket. The bars now rate each seat for typing.
cafe-hint-quiet = Your neighbour is loud, but looks friendly. Try asking for quiet.
cafe-hint-headphones = It is noisy here. Try your headphones until the noise stops.
cafe-hint-flow = This seat is good. Stay here to fill the Flow bar. More flow makes you work faster.
cafe-hint-faster-key = Your work is going well. Hold { $key } to speed up time.
cafe-hint-faster = Your work is going well. Press the button with two arrows to speed up time.
cafe-hint-coffee = Coffee makes you faster, but then sleepy. Order one when you are nearly finished.

## Seats, tasks, customers and events

cafe-monday = Monday
cafe-tuesday = Tuesday
cafe-wednesday = Wednesday
cafe-thursday = Thursday
cafe-friday = Friday
cafe-monday-short = Mon
cafe-tuesday-short = Tue
cafe-wednesday-short = Wed
cafe-thursday-short = Thu
cafe-friday-short = Fri
# An amount of the game’s money.
cafe-price = ${ $amount }
cafe-reading = Reading
# Each "needs-short" message says what a task needs, on its small button.
cafe-reading-needs-short = quiet, light
cafe-typing = Typing
cafe-typing-needs-short = socket, table
cafe-cards = Flash cards
cafe-cards-needs-short = some noise
cafe-call = Phone call
cafe-call-needs-short = privacy
cafe-reading-needs = Reading needs quiet and light.
cafe-typing-needs = Typing needs a table and a socket. Chatting does not disturb it.
cafe-cards-needs = Flash cards need some noise. They slow down after { $seconds } seconds in one seat.
cafe-call-needs = A phone call needs the booth, or a seat far from other people.
cafe-coffee-effect =
    Coffee boosts your speed by { $percent }% for { $seconds } seconds. Then you are sleepy and slow for { $sleepy } seconds.
cafe-bun-effect = A bun gives you back up to { $percent }% focus.
# Each "why" message follows a "rated" message. "It" is the seat.
cafe-why-counter = The counter is noisy.
cafe-why-door = The door keeps banging.
cafe-why-music = The music is loud.
cafe-why-musician = The street musician is loud.
cafe-why-phone = Someone is on the phone.
cafe-why-typing = Someone is typing loudly.
cafe-why-child = A child is shouting.
cafe-why-chatting = Someone is chatting.
cafe-why-noise = It is too noisy.
cafe-why-dark = It needs more light.
cafe-why-sun = The sun shines on your screen.
cafe-why-no-power = It has no power.
cafe-why-battery = Your battery is empty.
cafe-why-no-table = It has no table.
cafe-why-quiet = It is too quiet.
cafe-why-comfortable = It is too comfortable.
cafe-why-bored = You are bored of sitting here.
cafe-why-not-private = It is not private.
cafe-why-shared = The table is shared.
# Each "brief" message names what is wrong with the seat, beside the Focus gauge.
cafe-brief-noise = too noisy
cafe-brief-dark = too dark
cafe-brief-sun = too sunny
cafe-brief-no-power = no power
cafe-brief-battery = no battery
cafe-brief-no-table = no table
cafe-brief-quiet = too quiet
cafe-brief-comfortable = too cosy
cafe-brief-bored = bored
cafe-brief-not-private = not private
cafe-rated-reading = This seat is rated { $percent }% for reading.
cafe-rated-typing = This seat is rated { $percent }% for typing.
cafe-rated-cards = This seat is rated { $percent }% for flash cards.
cafe-rated-call = This seat is rated { $percent }% for a phone call.
cafe-why-good = It is a good choice.
cafe-professor = The professor likes window seats, and makes no noise.
cafe-banker = The banker makes loud calls, and gets louder if you ask for quiet.
cafe-knitter = The knitter chats all the time, but stops if you ask for quiet.
cafe-writer = The writer likes sockets, and types loudly every few seconds.
cafe-reader = This person reads, and makes no noise.
cafe-talker = This person chats all the time.
cafe-caller = This person keeps making phone calls.
cafe-typist = This person types loudly.
cafe-child = This child shouts every few seconds.
# "They" is one customer.
cafe-looks-angry = They look angry.
cafe-free-in =
    { $seconds ->
        [one] The seat will be free in { $seconds } second.
       *[other] The seat will be free in { $seconds } seconds.
    }
cafe-table = Table
cafe-sofa = Sofa
cafe-shared-table = Shared table
cafe-stool = Stool
# A seat with walls around it.
cafe-booth = Booth
cafe-lamp = lamp
cafe-window = window
cafe-socket = socket
cafe-seat-plain = { $furniture }.
# $features lists "lamp", "window" and "socket", as in "Table (lamp and socket)."
cafe-seat-with = { $furniture } ({ $features }).
cafe-no-seat-that-way = There is no free seat in that direction.
cafe-seat-taken = That seat is taken.
cafe-seat-lost = Someone took that seat first. You go to the best free seat.
cafe-no-money-coffee = You do not have enough money for a coffee.
cafe-no-money-bun = You do not have enough money for a bun.
cafe-ordered-nothing = You did not order anything, so you go back to your seat.
cafe-nobody-noisy = Nobody near you is making a noise.
cafe-just-asked = Wait a few seconds before you ask for quiet again.
cafe-goes-quiet = “Oh, sorry!” Your neighbour is quiet for a while.
cafe-gets-louder = “How rude!” Your neighbour gets louder.
cafe-battery-empty = Your battery is empty. Sit by a socket to charge it.
cafe-task-already-done = You have already finished that task.
cafe-grinder-soon = The coffee machine will be loud soon.
cafe-grinder-now = The coffee machine is loud.
cafe-music-soon = The music will be loud soon.
cafe-music-now = The music is loud.
cafe-crowd-soon = A crowd is coming.
cafe-crowd-now = A noisy crowd is joining the queue.
cafe-musician-soon = A street musician is coming.
cafe-musician-now = A street musician is playing outside.
cafe-clouds-soon = Clouds are coming.
cafe-clouds-now = Clouds make the window seats dark.
cafe-power-cut-soon = The power will go off soon.
cafe-power-cut-now = The lamps and sockets are off.
cafe-quiet-soon = The customers will be quiet soon.
cafe-quiet-now = All the customers are quiet.
cafe-sun-soon = The sun is coming out.
cafe-sun-now = Every window seat is sunny.
cafe-offer-soon = Prices will drop soon.
cafe-offer-now = Coffee and buns are cheaper.
# $time is minutes and seconds, such as 1:20.
cafe-advice-walking =
    You spent { $time } away from your seat, where you cannot work. If a noise is short, stay in your seat and wait.
cafe-advice-none = Your seats suited your tasks. To finish sooner, order a coffee near the end.
cafe-advice-noise =
    Noise slowed you down most. Change seats, use your headphones, or ask a smiling neighbour for quiet.
cafe-advice-dark = Poor light slowed you down most. Do your reading when a seat by a window or a lamp is free.
cafe-advice-sun = Sun on your screen slowed you down most. Use sunny seats for reading, and type in the shade.
cafe-advice-power = Typing without power slowed you down most. Do your typing when a seat with a socket is free.
cafe-advice-sofa = Typing on a sofa slowed you down most. Type at a table, and use sofas for reading.
cafe-advice-quiet = Your seat was too quiet for flash cards. Switch to them when your seat gets noisy.
cafe-advice-comfortable = Sofas and booths are too comfortable for flash cards. Do them at a table or on a stool.
cafe-advice-bored =
    Flash cards get boring after { $seconds } seconds in one seat. Do some now, and the rest in your next seat.
cafe-advice-private =
    Other people could hear your phone call. Wait until the seat with walls is free, and call from there.
cafe-adds-tiredness = Tiredness goes up by { $points }.
cafe-sleep = Go to bed early
cafe-sleep-effect = You rest well. Your tiredness falls by three quarters.
cafe-power-bank = Buy a power bank
cafe-power-bank-effect = Your battery lasts twice as long, all week.
cafe-discount-card = Buy a discount card
cafe-discount-card-effect = Coffee and buns cost { $amount } less, all week.
cafe-study-late-exam =
    { $marks ->
        [one] You get { $marks } more exam mark.
       *[other] You get { $marks } more exam marks.
    }
cafe-study-late-effect = You start tomorrow { $percent }% done.
cafe-study-late = Study late
cafe-job = Work for money
cafe-job-effect = You earn { $amount }.
# $time is how long the work took, such as 2:21.
cafe-story-finished = You finished at { $cafe } in { $time }.
cafe-story-no-focus = Focus ran out at { $cafe }, with { $percent }% done.
cafe-story-no-time = Time ran out at { $cafe }, with { $percent }% done.
cafe-story-arguments =
    { $count ->
        [one] You had { $count } argument.
       *[other] You had { $count } arguments.
    }
cafe-story-coffees =
    { $count ->
        [one] You drank { $count } coffee.
       *[other] You drank { $count } coffees.
    }
cafe-story-one-seat = You stayed in one seat.
cafe-story-moves =
    { $count ->
        [one] You changed seats { $count } time.
       *[other] You changed seats { $count } times.
    }
cafe-story-sleep = You went to bed early.
cafe-story-power-bank = You bought a power bank.
cafe-story-discount-card = You bought a discount card.
cafe-story-study-late = You studied late.
cafe-story-job = You worked for money.

## Exam week

cafe-points-work = Work done
cafe-marks-days = Days finished
cafe-points-time = Time left
cafe-marks-rest = Rest before the exam
cafe-marks-late = Studying late on Friday
