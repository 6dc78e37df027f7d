//! Which of a file's restore points to let go.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::RestorePoint;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// Up to each age, one restore point stays for each span. Both are in seconds.
const SPANS: [(i64, i64); 5] =
    [(10 * MINUTE, MINUTE), (HOUR, 10 * MINUTE), (DAY, HOUR), (30 * DAY, DAY), (i64::MAX, 30 * DAY)];
/// So many of the newest stay, however close together they are.
const NEWEST: usize = 3;
/// Of one file's restore points together.
const MOST_POINTS: usize = 200;
const MOST_BYTES: u64 = 256 << 20;

/// Past the limits, the restore point that is worth least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    is_before_opening: bool,
    /// To the one before it.
    gap_for_its_age: i64,
}

/// The one that has just been made always stays, as does the last from before an opening.
pub(super) fn surplus(
    mut points: Vec<RestorePoint>,
    made: &RestorePoint,
    now: Timestamp,
) -> Vec<RestorePoint> {
    points.sort_by_key(|point| point.saved);
    let age = |point: &RestorePoint| (now.as_second() - point.saved.as_second()).max(1);
    let last_opening = points.iter().rfind(|point| point.is_before_opening).cloned();
    let must_stay = |point: &RestorePoint| point == made || Some(point) == last_opening.as_ref();

    // The oldest of each span stays, so that no run of bad saves can push out the good one before it.
    let (mut kept, mut surplus, mut filled) = (Vec::new(), Vec::new(), BTreeSet::new());
    let first_newest = points.len().saturating_sub(NEWEST);
    for (place, point) in points.into_iter().enumerate() {
        let span =
            SPANS.iter().find(|&&(most_age, _)| age(&point) <= most_age).map_or(DAY, |&(_, span)| span);
        let is_first_of_span = filled.insert((span, point.saved.as_second().div_euclid(span)));
        if is_first_of_span || place >= first_newest || point.is_before_opening || must_stay(&point) {
            kept.push(point);
        } else {
            surplus.push(point);
        }
    }

    while kept.len() > MOST_POINTS || kept.iter().map(|point| point.bytes).sum::<u64>() > MOST_BYTES {
        let worth = |&place: &usize| {
            let point = &kept[place];
            let gap = match place.checked_sub(1) {
                Some(before) => point.saved.as_millisecond() - kept[before].saved.as_millisecond(),
                None => i64::MAX,
            };
            Worth { is_before_opening: point.is_before_opening, gap_for_its_age: gap / age(point) }
        };
        let Some(place) = (0..kept.len()).filter(|&place| !must_stay(&kept[place])).min_by_key(worth) else {
            break;
        };
        surplus.push(kept.remove(place));
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves at each of some seconds, and returns the seconds of the restore points that are left.
    fn left_after(saves: impl Iterator<Item = (i64, bool)>, bytes: u64) -> Vec<i64> {
        let mut points = Vec::new();
        for (second, is_before_opening) in saves {
            let saved = Timestamp::from_second(second).unwrap();
            let made = RestorePoint { path: second.to_string().into(), saved, bytes, is_before_opening };
            points.push(made.clone());
            let surplus = surplus(points.clone(), &made, saved);
            points.retain(|point| !surplus.contains(point));
        }
        points.iter().map(|point| point.saved.as_second()).collect()
    }

    #[test]
    fn three_days_of_autosaves_thin_out_to_minutes_hours_and_days() {
        let end = 3 * DAY;
        let left = left_after((0..=end).step_by(60).map(|second| (second, second == 0)), 1000);
        let between = |newest: i64, oldest: i64| {
            left.iter().filter(|&&it| (newest..oldest).contains(&(end - it))).count()
        };
        assert_eq!(
            [between(0, 10 * MINUTE), between(10 * MINUTE, HOUR), between(HOUR, DAY), between(DAY, i64::MAX)],
            [10, 5, 23, 3]
        );
        assert_eq!(left[0], 0);
    }

    #[test]
    fn a_thousand_openings_in_a_row_never_push_out_the_state_before_the_first() {
        let left = left_after((0..1000).map(|second| (second, true)), 1000);
        assert_eq!((left.len(), left[0], left[left.len() - 1]), (MOST_POINTS, 0, 999));
    }

    #[test]
    fn large_files_keep_within_the_size_and_keep_their_openings() {
        let left = left_after((0..600).map(|minute| (minute * MINUTE, minute % 250 == 0)), 60 << 20);
        assert_eq!(left, [0, 250, 500, 599].map(|minute| minute * MINUTE));
    }
}
