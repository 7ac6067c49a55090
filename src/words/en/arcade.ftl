### The names of months and days

date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-weekday =
    { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
# These head the columns of the calendar, which have room for about three letters.
arcade-weekday-short =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }

## Why the program refuses a file, a link or a game number

arcade-no-use-for-file =
    This screen cannot open that file. Pictures open in Graphic Puzzle, text in the Lab, lists of people in the Seating Planner, hand-ins in Classes, and a player’s zip file under All games.
arcade-no-game = There is no game { $name }.
arcade-no-level = There is no level { $written }. The last level is { $top }.
arcade-not-a-number = { $written } is not a game number. Type a whole number from 0 to { $largest }.
arcade-in-archive = { $name }: { $cause }
arcade-refused = { $why }

## Exports

arcade-no-picture = No picture was made. { $why }
arcade-no-pdf = No PDF was made. { $why }

## Opening files

arcade-nothing-exported = Nothing was saved. { $cause }
arcade-pasted-list = Pasted list

## Keys

arcade-key-is-taken =
    { $key } is used for something else. Press a letter, a digit or Space, or press Escape to cancel.

## Starting and ending a game

arcade-finished-elsewhere = You finished this game in another window, so this try is only practice.

## Notices

arcade-last-not-saved = The last game could not be saved. { $cause }

## What to play next

arcade-suggest-first = Start with the first level: { $topic }
arcade-suggest-new = You are ready for a new level: { $topic }
arcade-suggest-best = Try to beat your best score at this level: { $topic }
arcade-suggest-stars = You can still earn more stars at this level: { $topic }

## The web version

arcade-private-copy =
    It holds your seating plans or assignments, so keep it private. To use it, open Players and choose Import a player.
arcade-copy-kept = To use it, open Players and choose Import a player.

## Adding, renaming and removing players

arcade-was-reset = The results and games of { $name } have been deleted.
arcade-was-removed = { $name } has been removed.
arcade-plans-left-out = Your assignments and seating plans were left out, because their box was not ticked.
arcade-photos-left-out = Your photos and your texts from the Lab were left out, because their box was not ticked.
arcade-was-merged =
    { $count ->
        [one] { $name } has been merged, with { $count } new result, and is playing now.
       *[other] { $name } has been merged, with { $count } new results, and is playing now.
    }
arcade-was-imported = { $name } has been imported, and is playing now.

## Saving

arcade-saved = Your game is saved. Choose Continue to play it later.
arcade-not-saved = This game could not be saved. { $cause }
arcade-continued-elsewhere = That game has been continued in another window.

## The calendar

arcade-next-month = Next month
arcade-previous-month = Previous month
arcade-calendar-key = Each large dot is a game that you played.
arcade-day-played = { $day }: { $count } played

## The parts of an opening card that are the same in every game

arcade-task-under-way = This is task { $number } of { $all }. You will go on from where you stopped.
arcade-task-number = This is task { $number } of { $all } in your homework.
arcade-tasks-of = Tasks of { $name }
arcade-playing-as = Playing as { $name }
arcade-change-player = Playing as { $name }. Change player
arcade-continue = Continue
arcade-saved-games = Saved games
arcade-day-under-way = You have not finished your first try for { $day }.
arcade-day-first-try = This is the game for { $day }. Your first try counts.
arcade-day-practice = This is the game for { $day }. This try is only practice.
arcade-number-under-way = Game number { $number }. Starting again earns no stars.
arcade-number-seen = Game number { $number }. You have seen it, so it earns no stars.
arcade-number-relaxed = Game number { $number } · Relaxed speed
arcade-number = Game number { $number }
arcade-enter-number = Type a game number

## Dialogs

arcade-cancel = Cancel
arcade-give-up-day = You have not finished your first try for { $day }.
arcade-give-up-day-loss = If you start again, you give up this game for that day. The new try is only practice.
arcade-give-up-game = You have not finished this game.
arcade-give-up-game-loss = You have already seen it. If you start again, the new try earns no stars and no best score.
arcade-continue-my-game = Continue my game
arcade-give-up = Give up and start again
arcade-give-up-title = Give up this game?
arcade-number-title = Play a friend’s game
arcade-number-reason =
    The same game number and level give the same game on any computer. Type a number, such as 4711, or paste the link or ghost that your friend shared.
arcade-number-label = Game number
arcade-number-open = Open this game
arcade-name-title = Who is playing?
arcade-name-add = Add player
arcade-rename-title = Change your name
arcade-rename = Rename
arcade-name-reason = Your name is kept only on this device.
arcade-name-label = Name

## The buttons of a game's levels, each with the stars that it has earned

arcade-level-button = { $game }. { $level }
arcade-level-button-stars =
    { $stars ->
        [one] { $game }. { $level }. You have { $stars } star.
       *[other] { $game }. { $level }. You have { $stars } stars.
    }

## Pause, help, a game's collection and the farewell

arcade-pause-first-try =
    This is your first try at a daily game. It is saved if you leave, but Start again gives it up.
arcade-game-and-number = { $game } · Game number { $number }
arcade-game-line-relaxed = { $game } · { $setup } · Relaxed speed
arcade-game-line = { $game } · { $setup }
arcade-start-a-new-one = Start a new one
arcade-new-game = New game
arcade-sharp-offer = Sharp makes every line and letter crisp in a large window.
arcade-resume = Resume
arcade-paused = Paused
arcade-good-to-know = Good to know
arcade-thanks = Thanks for playing

## The screens that belong to no one game

arcade-recent-work = Recent work
arcade-back = Back
arcade-key-hint = Escape: go back · F1: help · F11: full screen
arcade-save-progress = Level { $level } · { $summary }

## The players of this computer

arcade-play-as = Play as { $name }
arcade-add-player = Add a player
arcade-import-player = Import a player
arcade-choose-player = Choose your name to play as yourself.
arcade-players-caption = Each player has their own settings, games and results.
arcade-players = Players
arcade-playing-now = Playing now
arcade-export = Export
arcade-export-meaning = Save your results and games in a zip file, to use on another device.
arcade-with-plans = Include seating plans, assignments and their lists
arcade-with-photos = Include photos, and text from the Lab
arcade-reset = Reset
arcade-reset-meaning = Delete your results and games, and keep your settings.
arcade-remove = Remove
arcade-remove-meaning = Delete this player and everything that they have saved.
arcade-merge-results = { $name } has some of the same results as { $other }.
arcade-merge-name = { $name } is already here.
arcade-merge-meaning =
    If it is, the results and saved games in the file are added to that player. If it is not, you get a new player.
arcade-merge = Yes, join them
arcade-keep-both = No, keep both
arcade-merge-title = Is this the same player?
arcade-reset-title = Reset this player?
arcade-reset-loss = { $name } will lose every result, saved game and seating plan, and all homework and assignments.
arcade-reset-yes = Yes, reset
arcade-remove-title = Remove this player?
arcade-remove-loss =
    { $name } will be removed, with every result, saved game, seating plan and setting, and all homework and assignments.
arcade-remove-yes = Yes, remove
arcade-erase-warning =
    You cannot undo this. To keep a copy, export the player first, with any seating plans and assignments included.

## The Progress screen

arcade-finished = { $count } finished
arcade-known = What you know
arcade-missed = What to practise
arcade-nothing-missed = There are no recent mistakes to show.
arcade-progress = Progress
arcade-level = Level { $level }
arcade-brackets = A score in brackets was set at relaxed speed, or under older rules.
arcade-bests = Your stars and best score at each level
arcade-games-played =
    { $count ->
        [one] { $count } game played
       *[other] { $count } games played
    }

## The results screen that every scored game ends on

arcade-seen-with-best = You had seen this game, so it was only practice. Your best score at this level is { $best }.
arcade-seen = You had seen this game, so it was only practice.
arcade-not-counted = This score is separate from your best scores at the levels.
arcade-no-points = You finished with 0 points.
arcade-first-score = This is your first score at this level.
arcade-new-best = This is your new best score! The old one was { $best }.
arcade-best-here = Your best score at this level is { $best }.
arcade-score-is = Your score is { $score }.
arcade-hide-points = Hide details
arcade-show-points = Explain score
arcade-next-time = Next time
arcade-score-floor = A score cannot go below 0
arcade-day-counts = This was the game for { $day }. Your score is in the calendar.
arcade-day-does-not-count = This was the game for { $day }. Only your first try counts.
arcade-copy-result = Copy my results
arcade-share-link = To share this game, send this link: { $link }
arcade-share-command = To share this game, send this line: { $command }
arcade-copy-link = Copy link
arcade-copy = Copy
arcade-next-level = Next level
arcade-try-level = Try level { $level }
arcade-daily-games = Daily games
arcade-try-again = Try again

## The unfinished games that can be continued

arcade-recent-work-note = The work that you opened last is at the top.
arcade-continue-save = Continue: { $summary }
arcade-delete = Delete
arcade-delete-save = Delete: { $summary }
arcade-no-saved-games = You have no saved games here.
arcade-saved-games-note = These are not finished yet. The newest is at the top.
arcade-delete-day = Press Delete again to give up your try for { $day }.
arcade-delete-plan = Press Delete again to delete this work. You cannot undo that.
arcade-delete-week = Press Delete again to delete this whole week. You cannot undo that.
arcade-save-first-try = This is your first try at the game for { $day }.
arcade-save-as-left = It is as you left it.

## The settings screen

arcade-relaxed = Relaxed speed
arcade-relaxed-meaning =
    Turn this on for slower games that never end because time is up. It applies from your next game, and your results show it.
arcade-less-motion = Reduced motion
arcade-less-motion-meaning = Things do not slide or bounce, and backgrounds stay still.
arcade-normal = Normal
arcade-large = Large
arcade-high = High
arcade-text-size = Text size
arcade-contrast = Contrast
arcade-settings-caption = These apply to every game.
arcade-classic = Classic
arcade-sharp = Sharp
arcade-picture = Graphics
arcade-no-speaker = No speaker was found, so there is no sound.
arcade-mute-key = Press { $key } to turn the sound off or on.
arcade-sound = Sound
arcade-effects-volume = Effects volume
arcade-music-volume = Music volume
arcade-key-up = Up
arcade-key-left = Left
arcade-key-down = Down
arcade-key-right = Right
arcade-key-action = Action
arcade-key-for = The key for { $label } is { $key }
arcade-press-a-key = Press the new key, or press Escape to cancel.
arcade-keys-note = Choose a key to change it. The arrow keys and Enter always work too.
arcade-keys = Keys
arcade-reset-keys = Reset keys

## The shelf

arcade-quick-start = Quick start
arcade-quick-start-game = Quick start: { $game }
arcade-continue-today = Continue today’s game: { $game }
arcade-continue-game = Continue: { $game }
arcade-start-here = Start here: { $game }
arcade-todays-game = Today’s game: { $game }
arcade-next-level-of = Next level: { $game }
arcade-play-again = Play again: { $game }
arcade-more-tomorrow = More tomorrow
arcade-left-today = { $count } to play today
arcade-continue-summary = Continue { $game }: { $summary }
arcade-best-relaxed = Your best is { $score }, at level { $level } (relaxed).
arcade-best = Your best score is { $score }, at level { $level }.
arcade-open = Open
arcade-open-game = Open { $game }

## A day's games, beside the calendar

arcade-today-title = Today, { $day }
arcade-today-caption = Everyone gets the same games each day. Only your first try counts.
arcade-play = Play
arcade-given-up = You gave up your first try.
arcade-stars-and-score = You earned { $stars } of 3 stars, and scored { $score }.
arcade-level-relaxed = Level { $level }, relaxed
arcade-daily-card = { $game }. { $level }. { $standing }
arcade-daily-mixed = A mix of questions

## Recent scores as bars

arcade-hollow = A hollow bar is a game at relaxed speed.
arcade-highest = Highest: { $top }
arcade-recent = Your recent scores

## Sharing a game

arcade-copied = Copied: { $text }

## The shelf's help and tips

arcade-title = Glyphcade
arcade-tagline = Small games about noticing things
arcade-goal =
    Choose a game’s picture to open it, or choose a number to open that level. Each game shows its rules first, and waits for you to start.
arcade-tap-a-game = Open a game, or one of its levels
arcade-tip-level = The coloured number under a game is the level that suits you next.
arcade-tip-number =
    The same game number and level give the same game on any computer, so you can share them with a friend.
arcade-tip-saved = A game is saved when you leave it. Choose Continue to go back to it.
arcade-tip-daily = Daily games has new games every day, and they are the same for everyone.
arcade-tip-players = If you share this device, choose the button with your name to add or change a player.
arcade-tip-settings = Settings has large text, a relaxed speed, reduced motion and your own keys.

## Sound

arcade-muted = The sound is off. Press the same key to turn it on again.

## Sharing the daily games

arcade-shared-given-up = { $stars } { $game } given up
arcade-shared-relaxed = { $stars } { $game } { $score } (relaxed)
arcade-shared-score = { $stars } { $game } { $score }
arcade-copied-day = Your stars and scores have been copied. They do not give away any answers.
arcade-nothing-to-copy = There is nothing to copy yet. Play one of this day’s games first.

## Scripts

arcade-script-has-no-dialog = A script cannot choose a file in a dialog. Use the step: drop FILE

## The browser

arcade-download = Your browser was asked to download { $name }.
arcade-download-blocked = If it is blocked, choose Keep in the browser’s downloads.

## The system's clipboard

arcade-cannot-paste = Text from other programs cannot be pasted. { $cause }
arcade-cannot-copy = The text could not be copied for other programs. { $cause }
arcade-no-xwayland = This desktop shares its clipboard only through Xwayland, which is not running.

## The system's file dialog

arcade-drop-instead = Drop the file on this window, or name it on the command line.
arcade-install-dialog = Install one of them, or name the file on the command line.
arcade-no-dialog = No file dialog opened, because it needs xdg-desktop-portal or zenity.
arcade-suitable-files = Files that can be opened here
arcade-all-files = All files

## Recording

arcade-recording-stopped = The recording has stopped: { $cause }

## Screen readers

arcade-unavailable = Not available

## A pupil's way through an assignment

arcade-type-your-name = Type your name first.
arcade-task-damaged = The saved game of this task is damaged. You can still play the other tasks, and hand in.
arcade-task-not-kept = This task could not be saved, because of a fault in Glyphcade.
arcade-homework-damaged = This homework cannot be opened. It is damaged, or was saved by a newer version of Glyphcade.
arcade-hand-in-copied = Your hand-in is copied. Now paste it where your teacher has asked for it.

## A pupil's screens for homework

arcade-homework-of = Homework of { $name }
arcade-delete-homework = Press Delete again to delete this homework. You cannot undo that.
arcade-paste-assignment = Paste the link or the code from your teacher.
arcade-homework-begun = Homework that you have started
arcade-homework = Homework
arcade-your-name = Your name
arcade-continue-as = Continue as { $name }
arcade-name-help =
    Type your first name and your family name, as your teacher knows them. Use the same name when you come back, because a different name starts the homework again.
arcade-task-count =
    { $count ->
        [one] There is { $count } task. There is no clock, and you can stop and come back.
       *[other] There are { $count } tasks. There is no clock, and you can stop and come back.
    }
arcade-begin-homework = Start my homework
arcade-practise = Practise
arcade-practise-task = Practise with new questions: { $topic }
arcade-open-task = Open { $topic }
arcade-play-task = Play
arcade-all-finished = You have finished every task. Now hand in your work.
arcade-hand-in = Hand in
arcade-copy-hand-in = Copy my hand-in
arcade-tasks-finished =
    You have finished { $finished } of { $all }. Your first try at each task is the one that counts.
arcade-next-task = Next task
arcade-hand-in-early = Hand in as it is
arcade-not-me = Not you?
arcade-hand-in-finished = You finished every task, and earned { $score } points.
arcade-hand-in-unfinished =
    You have finished { $finished } of { $all }. You can hand this in now, and hand in again when you have done more.
arcade-hand-in-how =
    Your teacher does not have your work yet. Copy this line, and paste it where your teacher has asked for it. Do not change any of it.
arcade-hand-in-spoken = Your hand-in is a long line of letters and digits.
arcade-save-hand-in = Save it as a file
arcade-my-tasks = My tasks
arcade-after-task =
    { $all ->
        [one] You have finished { $finished } of { $all } task.
       *[other] You have finished { $finished } of { $all } tasks.
    }

## Ghosts. A ghost is a recording of a run, which runs beside the player.

arcade-paste-ghost = Paste a ghost
arcade-paste-ghost-note = Race the recorded run of a friend.
arcade-race-own = Race your ghost
arcade-race-friend = Race your friend
# It opens the game number in which the player set their best score.
arcade-race-best = Go to your best run
arcade-ghost-score = Score to beat: { $score }
arcade-race-again = Race this road again
arcade-copy-ghost = Copy my ghost
arcade-share-ghost-link = A friend can race the ghost of this run. Copy the link and send it to them.
arcade-share-ghost-command = A friend can race the ghost of this run. Copy it and send it to them.
arcade-copied-ghost-link = A link to your ghost has been copied. Your friend can open it to race you.
arcade-copied-ghost-command = Your ghost has been copied. Your friend can race it by choosing “Paste a ghost”.
game-ghost-no-code = There is no ghost in that text. A ghost’s code begins with GCG1- and ends with -STOP.
game-ghost-cut-short = The end of that ghost is missing. Ask your friend to send all of it, up to -STOP.
game-ghost-damaged = That ghost was damaged on its way. Ask your friend to send it again.
game-ghost-newer = That ghost was made by a newer version of Glyphcade. Update Glyphcade to race it.
game-ghost-older = That ghost was made under older rules, so its road is no longer the same.

## Side games, such as exam week

# It follows a link or a command, which has no full stop. $name is the name of a side game.
arcade-share-side-game = (then choose “{ $name }”)
arcade-practice-not-saved = A practice is short, so it is not saved.
arcade-teach-detail = Homework and reports
arcade-plan-detail = Who sits where
arcade-door-play = Play
arcade-door-teach = Teach
arcade-door-plan = Plan a room
arcade-door-spoken = { $label }. { $detail }
