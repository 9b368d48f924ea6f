//! Skill checks (F22, F24, F41).

use strum::VariantArray;

use super::*;

impl Referee<'_> {
    pub(super) fn open_check(&mut self, check: Check, context: Context) {
        self.board.checks += 1;
        let mut trial = OpenCheck { number: self.board.checks, check, context, face_up: false, shares: Vec::new() };
        let effects = self.fire(Trigger::BeforeCheck, trial.occasion(), |_, _| true);
        trial.check.difficulty += modifier(&effects, Quantity::Difficulty);
        trial.face_up = effects.contains(&Effect::OpenCheck);
        self.board.trial = Some(trial);

        for _ in 0..2 {
            let card = self.draw_destiny();
            self.decks.pool.extend(card);
        }
        let mut seats: Vec<_> = self.board.clockwise().collect();
        seats.rotate_left(1);
        self.next(seats.into_iter().map(|seat| Task::Ask(seat, Question::Contribution)).chain([Task::Count]));
    }

    fn draw_destiny(&mut self) -> Option<Skill> {
        if self.decks.destiny.is_empty() {
            let colours = Colour::VARIANTS.iter().flat_map(|&colour| [colour; 2]);
            let cards = colours.filter_map(|colour| self.decks.skills(colour).draw(&mut self.luck)).collect();
            self.decks.destiny = self.luck.shuffled(cards);
        }
        self.decks.destiny.pop()
    }

    pub fn contribute(&mut self, seat: Seat, cards: Vec<Skill>) {
        self.decks.pool.extend(cards.iter().map(|&card| self.secrets[seat.0].give_up(card)));
        let trial = self.board.trial.as_mut().expect("a check is under way");
        trial.shares.push(Share { seat, count: cards.len(), shown: if trial.face_up { cards } else { Vec::new() } });
    }

    pub(super) fn count(&mut self) {
        let trial = self.board.trial.take().expect("a check is under way");
        let mut tally = Tally { trial, cards: self.luck.shuffled(std::mem::take(&mut self.decks.pool)) };
        tally.cards.iter().for_each(|&card| self.decks.discard(card));

        let shortfall = tally.trial.check.difficulty - tally.total();
        let rescues = |so_far: &[Effect], more: &[Effect]| {
            let left = shortfall + modifier(so_far, Quantity::Difficulty);
            left > 0 && left + modifier(more, Quantity::Difficulty) <= 0
        };
        let effects = self.fire(Trigger::AfterTotal, tally.trial.occasion(), rescues);
        tally.trial.check.difficulty += modifier(&effects, Quantity::Difficulty);

        let (_, outcome) = tally.trial.check.outcome(tally.total());
        self.next([Task::Resolve(outcome.into(), tally.trial.context)]);
        self.tell(Event::Counted(tally));
    }
}
