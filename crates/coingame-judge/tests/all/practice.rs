//! The kinds of practice, and the sheets of a class.

use coingame::{Ending, Game};
use coingame_report::practice::{Practice, Topic};
use coingame_report::quiz::Card;

fn practice(topic: Topic, moves: Option<&str>, ending: Ending) -> Practice {
    Practice {
        topic,
        ending,
        game: moves.map(|it| Game::new(it.parse().unwrap()).with_ending(ending)),
    }
}

fn card(practice: &Practice, index: usize, answer: &str) -> Card {
    let mut answers = vec![None; index];
    answers.push(Some(answer.into()));
    practice.sheet(3, &answers).unwrap().cards.remove(index)
}

#[test]
fn a_table_gives_the_reason_for_each_wrong_cell() {
    let (normal, misere) = (Ending::Normal, Ending::Misere);
    for (ending, index, pattern) in
        [(normal, 0, "LWLWWWW"), (normal, 1, "0101232"), (misere, 1, "WLWLWWW")]
    {
        let practice = practice(Topic::Tables, Some("1,3,4"), ending);
        let blank = card(&practice, index, "?");
        assert!(blank.objection.is_some() && blank.mark.is_none());
        let right = &pattern.repeat(2)[..blank.table.unwrap().piles.len()];
        assert!(card(&practice, index, right).mark.unwrap().0);
        let wrong =
            card(&practice, index, &format!("{}{}{}", &right[1..2], &right[..1], &right[2..]));
        let (is_right, why) = wrong.mark.unwrap();
        assert_eq!((is_right, wrong.table.unwrap().wrong), (false, vec![0, 1]));
        assert!(
            why.plain().contains("as it has no move") && why.plain().contains("Pile 1 "),
            "{why:?}"
        );
    }
}

#[test]
fn twenty_questions_of_a_kind_are_all_different_and_each_has_one_right_choice() {
    for topic in [Topic::Slips, Topic::Statements] {
        let practice = practice(topic, None, Ending::Normal);
        let cards = practice.sheet(3, &vec![None; 20]).unwrap().cards;
        let mut right = Vec::new();
        for (index, own) in cards.iter().enumerate() {
            assert!(cards[..index].iter().all(|other| (&other.question, &other.listing) != (&own.question, &own.listing)));
            let choices = 1..=own.choices.len().max(own.listing.len());
            right.extend(
                choices
                    .filter(|choice| card(&practice, index, &choice.to_string()).mark.unwrap().0),
            );
            assert_eq!(right.len(), index + 1);
        }
        assert!(
            right.iter().all(|one| right.iter().filter(|other| one == *other).count() < 12),
            "{right:?}"
        );
    }
}

#[test]
fn no_place_among_the_choices_is_favoured() {
    let sheets = practice(Topic::Statements, None, Ending::Normal).for_class("200", 7, 6).unwrap();
    for choice in ["It is 1", "It is 2", "It is 3"] {
        assert!(
            sheets.iter().filter(|(_, sheet)| sheet.cards[0].key.starts_with(choice)).count() > 45
        );
    }
}

#[test]
fn each_of_a_class_gets_another_sheet_however_the_names_are_given() {
    let mixed = practice(Topic::Mixed, Some("1..3"), Ending::Normal);
    let sheets = mixed.for_class("30", 7, 6).unwrap();
    assert!((0..30).all(|one| (0..one).all(|other| sheets[one].1.cards != sheets[other].1.cards)));
    assert!(sheets[0].1.cards != mixed.sheet(7, &vec![None; 6]).unwrap().cards);
    let names = |class: &str| {
        mixed
            .for_class(class, 7, 1)
            .map(|all| Vec::from_iter(all.into_iter().map(|it| it.0)).join("/"))
    };
    for class in
        ["A b\nC d", "\u{feff}A\tb\r\n\r\n C  d,\r\n", "A b, C d", "A b; C d", "\"A b\"\r\"C d\""]
    {
        assert_eq!(names(class).unwrap(), "A b/C d");
    }
    assert_eq!(names("b, A\nd, C").unwrap(), "b, A/d, C");
    for (class, said) in [(" \n", "is empty"), ("0", "is empty"), ("999999999999", "up to 200")] {
        assert!(names(class).unwrap_err().to_string().contains(said));
    }
}
