## The verdict of a check. $count is the mistakes, $checked the digits judged, $empty the cells left.

coach-finished = Congratulations! The grid is complete, and every digit is right.
coach-right = { $checked ->
        [one] Your one entry is right.
       *[other] All { $checked } of your entries are right.
    } { $empty ->
        [one] One cell to go.
       *[other] { $empty } cells to go.
    }
coach-right-but-unsure = { $checked ->
        [0] No entry could be read clearly enough to be checked.
        [one] The one entry that could be read clearly is right.
       *[other] The { $checked } entries that could be read clearly are right.
    }
coach-no-entries = There are no entries to check yet.
coach-mistakes = { $count ->
        [one] One of your { $checked } entries is wrong.
       *[other] { $count } of your { $checked } entries are wrong.
    }
coach-all-wrong = { $count ->
        [one] Your one entry is wrong.
        [2] Both of your entries are wrong.
       *[other] All { $count } of your entries are wrong.
    }
coach-unconfirmed = Nothing is checked until the puzzle's own digits are confirmed.
coach-unsolvable = The puzzle itself has no solution, so there is nothing to check the entries against.
coach-rules-kept = The puzzle's digits cannot be told from yours, but together they can still be completed.
coach-rules-broken = The puzzle's digits cannot be told from yours, and { $count ->
        [one] at least one of them is wrong
       *[other] at least { $count } of them are wrong
    }.
coach-left-out = { $count ->
        [one] This verdict leaves out one cell that was hard to read.
       *[other] This verdict leaves out { $count } cells that were hard to read.
    }
coach-several = This puzzle has more than one solution. Your entries count as right if one solution has them all.

## The mistakes. $house and $houses are "in ..." phrases.

coach-look = Look { $houses }.
coach-wrong = The { $entry } in { $cell } is wrong.
coach-wrong-clash = The { $entry } in { $cell } is wrong: there is another { $entry } { $house }, at { $other }.
coach-wrong-rivals = The { $entry } in { $cell } fits some solution, but none that also has what you wrote in { $cells }.
coach-belongs = { $sentence } { $count ->
        [one] It should be { $digits }.
       *[other] It could be { $digits }.
    }
coach-first-cause = The trouble probably began at { $first }: { $count ->
        [one] the mistake in { $cells } follows from it.
       *[other] the mistakes in { $cells } follow from it.
    }
coach-tangle = The mistakes in { $cells } are one slip and its consequences. It probably began at { $first }.
coach-circle = The mistakes in { $cells } follow from one another, so they are probably a single slip.
coach-written-first = Of these mistakes, you made the one in { $cell } first.
coach-rub-out = Rub out { $cells }.
coach-rub-out-only = Rub out { $cells }. Everything else can stay.
coach-lost-notes = The notes in { $cells } leave out the right digit.
coach-wrong-marks = The marks for { $digit } { $house }, in { $cells }, leave out its right place.

## Why a mistake is one

coach-step = { $technique }: { $step }
coach-why-so = So { $cell } cannot be { $entry }.
coach-why-suppose = Suppose that { $cell } is { $entry }.
coach-why-dead-end = Then { $outcome }. So { $cell } cannot be { $entry }.
coach-why-long = No short reason was found why { $cell } cannot be { $entry }.
coach-why-search = No reasoning was found, but trying every possibility finds no solution with { $entry } in { $cell }.

## Hints

coach-mistakes-first = A hint would lead you astray until the page is put right.
coach-confirm-first = A hint has to wait.
coach-way = { $count ->
        [one] The next digit takes one step.
       *[other] The next digit takes { $count } steps.
    } { $how-hard }
coach-way-to-cell = { $count ->
        [one] The digit of { $cell } takes one step.
       *[other] The digit of { $cell } takes { $count } steps.
    } { $how-hard }
coach-way-class = { $class ->
        [easy] The way is easy.
        [medium] The way is of medium difficulty.
        [hard] The way is hard.
        [expert] The way is one for experts.
       *[diabolical] The way is diabolical.
    }
coach-hardest-comes = { $count ->
        [0] This hint is about the hardest step, which comes first.
        [one] This hint is about the hardest step, which comes after one other.
       *[other] This hint is about the hardest step, which comes after { $count } others.
    }
coach-hardest = The hardest step: { $technique } ({ $rating }).
coach-hardest-shown = The picture shows the hardest step.
coach-known-enough = The techniques that you know are enough.
coach-known-done = What the techniques that you know rule out is taken as done.
coach-what-if = A short what-if gives a digit with singles alone:
coach-what-if-exists = There is also a short what-if that needs only singles. The last level of the hint shows it.
coach-filled = The grid has no empty cell { $cell }.
coach-look-technique = Look { $houses }. Technique: { $technique }.
coach-look-single = Look { $houses }: the digit { $digits } can be written in. Technique: { $technique }.
coach-look-pattern = Look { $houses }, at { $count ->
        [one] the digit
       *[other] the digits
    } { $digits }. Technique: { $technique }.
coach-singles = { $count ->
        [0] You have missed nothing: no digit can be written in at once.
        [one] One digit can be written in right now.
       *[other] { $count } digits can be written in right now.
    }
coach-stuck = No next step was found in the time allowed.
coach-stuck-no-other = No further way was found.
coach-stuck-limited = The techniques allowed do not lead to the digit.
coach-stuck-too-deep = None of the techniques that gridlens has leads to the digit. It takes a guess.
coach-stuck-several = This puzzle has more than one solution, and logic gives no further digit. You will have to choose one.
coach-notes-trusted = What your notes rule out is taken as done.
coach-rests-on = This rests on your notes in { $cells }.
coach-rests-on-struck = This rests on candidates that were ruled out earlier.
coach-rests-on-many = This rests on your notes.
coach-notes-slipped = Somewhere your notes rule out a right digit. The hint relies only on notes that logic bears out.
coach-notes-ignored = Your notes rule out some of the solutions. The hint relies only on notes that hold for all of them.
coach-hint-left-out = { $count ->
        [one] One cell was hard to read and is unchecked. The hint is true whatever stands there.
       *[other] { $count } cells were hard to read and are unchecked. The hint is true whatever stands there.
    }

## What to type next

coach-advice-givens = To learn which, give the puzzle's own digits with --givens.
coach-advice-split = If your own digits are among the puzzle's, give the puzzle alone with --givens.
coach-advice-entries = Once you have written some digits, photograph the page, or give them with --entries.
coach-advice-hint = Stuck? Try gridlens hint.
coach-advice-region = To see roughly where, add --reveal region.
coach-advice-cells = For the cells, use --reveal cells.
coach-advice-digits = For the right digits, add --reveal digits; for the reasoning, --why.
coach-advice-why = For the reasoning, add --why.
coach-advice-unfold = For the long reasons too, add --unfold.
coach-advice-why-withheld = The reasoning names cells, so --why needs --reveal cells or digits.
coach-advice-check = For more about the mistakes, use gridlens check.
coach-advice-notes = To see which notes, use gridlens check --why.
coach-advice-one-step = For the next step, ask without --all.
coach-advice-level-2 = For the technique and the digit, add --level 2.
coach-advice-level-3 = For the step itself, use --level 3; for a lesson, gridlens explain { $technique }.
coach-advice-what-if = For the what-if, use --level 3.
coach-advice-explain = For a lesson, use gridlens explain { $technique }; for another way, --way { $way }.
coach-advice-misread = If that is not what you wrote, say what is there: --set { $cell }=DIGIT.
coach-hint-several = This puzzle has more than one solution. The hint holds for all of them.
