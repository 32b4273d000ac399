## Parts of sentences. A $house, $bases or $covers is one of the "in ..." phrases.

step-the-digit = { $digit }
step-in-rows = in { $count ->
        [one] row
       *[other] rows
    } { $numbers }
step-in-columns = in { $count ->
        [one] column
       *[other] columns
    } { $numbers }
step-in-boxes = in { $count ->
        [one] box
       *[other] boxes
    } { $numbers }
step-removal = { $digits } from { $cells }
step-removals = { $first }; { $next }
step-no-digit = { $cell } has no digit left
step-no-place = { $digit } has no place left { $house }

## A step is its reason and its effect.

step-so-remove = { $reason } So remove { $removals }.
step-so-place = { $reason } So { $cell } is { $digit }.

## Singles

step-full-house = The last empty cell { $house } is { $cell }, so it takes the missing { $digit }.
step-hidden-single = The only place for { $digit } { $house } is { $cell }.
step-naked-single = Every other digit is ruled out of { $cell }, so it is { $digit }.

## Intersections, subsets and fish

step-intersection = Wherever { $digit } goes { $house }, it is also { $other }.
step-naked-subset = Cells { $cells } can hold only { $digits }, so they use up those digits { $houses }.
step-hidden-subset = The only places for { $digits } { $house } are { $cells }, which leaves no room there for other digits.
step-fish = Every place for { $digit } { $bases } lies { $covers }, so between them they use it up there.

## Guesses

step-guess = Guess (level { $level }): { $cell } could be { $options }. Try { $digit }.
step-guess-after-failures = Guess (level { $level }): { $cell } could be { $options }. { $count ->
        [one] Trying { $failed } ends in a contradiction
       *[other] Trying { $failed } ends in a contradiction each time
    }, so go on with { $digit }.
step-hypothesis-fails = Hypothesis (level { $level }): { $cell } is { $digit }. It fails: { $count ->
        [0] at once
        [one] one step later
       *[other] { $count } steps later
    }, { $outcome }.
step-every-digit-fails = every digit fails in { $cell }
