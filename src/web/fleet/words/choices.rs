//! A choice's button: what it is, and what it will do.

use super::*;

impl Words<'_> {
    pub fn choice(&self, board: &Board, seat: Seat, question: &Question, choice: Choice) -> (String, String) {
        (self.label(board, seat, question, choice), self.hint(board, seat, question, choice))
    }

    fn label(&self, board: &Board, seat: Seat, question: &Question, choice: Choice) -> String {
        let (v, say) = (self.v, |key| self.v.t(key).to_string());
        match choice {
            Choice::Pass => match question {
                Question::Move => v.t("fleet-choice-stay").with("what", self.place(&board[seat].place)).to_string(),
                Question::Bury(..) | Question::Replace | Question::Bequeath | Question::Steer(_) => {
                    say("fleet-choice-leave")
                }
                _ => say("fleet-choice-pass"),
            },
            Choice::Yes if *question == Question::Replace => say("fleet-choice-replace"),
            Choice::Yes => say("fleet-choice-bury"),
            Choice::Go(Place::Flying(area)) | Choice::Area(area) => format!("→ {}", self.area(&area)),
            Choice::Go(Place::At(location)) | Choice::Use(location) | Choice::Location(location) => {
                self.location(&location)
            }
            Choice::Attack(target) => v.t("fleet-choice-attack").with("what", self.target(&target)).to_string(),
            Choice::Play(card, _) | Choice::Skill(card) => self.name(&self.skill_key(&card)),
            Choice::Ability(which) => self.source(&Source::Ability(board[seat].character, which)),
            Choice::DrawDecree => say("fleet-choice-decree"),
            Choice::Warhead => say("fleet-choice-warhead"),
            Choice::Reveal(index) => v.t("fleet-choice-reveal").with("number", index + 1).to_string(),
            Choice::Card(card) => self.name(&card.key),
            Choice::Colour(colour) => self.colour(&colour),
            Choice::Seat(other) => self.player(&other),
            Choice::Hull(hull) => format!("{}, {}", self.hull(&hull), self.area(&board.space.civilians[&hull])),
            Choice::Option(index) => match question {
                Question::Either(options, _) => self.effects(&options[index]),
                _ => String::new(),
            },
            Choice::Launch(area) => v.t("fleet-choice-launch").with("what", self.area(&area)).to_string(),
            Choice::Fly(from, to) => format!("{}: {} → {}", self.piece(&Piece::Fighter), self.area(&from), to.number()),
            Choice::MoveAndAct => say("fleet-choice-move-and-act"),
            Choice::ActTwice => say("fleet-choice-act-twice"),
            Choice::DrawCrises => say("fleet-choice-crises"),
            Choice::Activate(icon) => v.word("fleet_icon", &icon).to_string(),
            Choice::Swarm => say("fleet-choice-swarm"),
        }
    }

    fn hint(&self, board: &Board, seat: Seat, question: &Question, choice: Choice) -> String {
        match choice {
            Choice::Pass if *question == Question::Move => {
                board[seat].place.location().map(|at| self.use_of(board, at)).unwrap_or_default()
            }
            Choice::Go(to @ Place::At(location)) if board[seat].place.charges_for(to) => {
                format!("{} {}", self.v.t("fleet-fare"), self.use_of(board, location))
            }
            Choice::Go(Place::At(location)) | Choice::Use(location) => self.use_of(board, location),
            Choice::Attack(target) => self.odds(board, question, target),
            Choice::Play(card, index) => self.skill_ability(&card.abilities()[index]),
            Choice::Skill(card) => self.skill_text(&card),
            Choice::Ability(which) => self.ability(board[seat].character.ability(which)),
            Choice::Warhead => self.v.t("fleet-warhead-help").to_string(),
            Choice::Card(card) if card.distance > 0 => {
                format!("{} +{}; {}", self.v.t("fleet-distance"), card.distance, self.effects(&card.effects))
            }
            Choice::Card(card) => self.effects(&card.effects),
            Choice::Seat(other) => {
                format!("{} · {}", self.name(&board[other].character.key), self.place(&board[other].place))
            }
            _ => String::new(),
        }
    }

    fn use_of(&self, board: &Board, location: Location) -> String {
        match (location, board.stragglers()) {
            _ if board.damaged.contains(&location) => self.v.t("fleet-damaged-help").to_string(),
            (Location::DriveRoom, Some(count)) => self.v.t("fleet-force-help").with("count", count).to_string(),
            _ => self.v.word("fleet_action", &location).to_string(),
        }
    }

    fn odds(&self, board: &Board, question: &Question, target: Target) -> String {
        let weapon = if let Question::Aim(weapon) = *question { weapon } else { Weapon::Fighter };
        let rolled = !matches!(weapon, Weapon::Destroy(_) | Weapon::Damage(_));
        let needs = rolled.then(|| self.v.t("fleet-needs").with("number", target.difficulty(weapon).1).to_string());
        let wounds =
            if let Target::Carrier(_, index) = target { Some(self.wounds(&board.space.carriers[index])) } else { None };
        needs.into_iter().chain(wounds).collect::<Vec<_>>().join(" · ")
    }

    /// What a question is about, where its kind does not say.
    pub fn subject(&self, question: &Question) -> Option<String> {
        match question {
            Question::Crew(effects, context) => {
                Some(format!("{}. {}", self.source(&context.source), self.effects(effects)))
            }
            Question::Either(_, context) => Some(self.source(&context.source)),
            Question::Fare(location) => Some(format!("→ {}", self.location(location))),
            Question::Steer(hull) => Some(self.hull(hull)),
            Question::Steal(victim, _) => Some(self.player(victim)),
            _ => None,
        }
    }
}
