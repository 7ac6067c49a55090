//! Decides who shares a desk. The search then moves each party as one. Nobody shares unless that is needed.

use super::brief::Goal;
use super::limits::{Limits, Seats, common};
use crate::planning::chart::PersonId;
use crate::planning::days::Days;
use crate::planning::floor::Seat;
use crate::planning::plan::Plan;
use crate::planning::rules::RuleId;
use crate::random::Rng;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

/// For each try: how many quarters of those who could also share within their team do so. That leaves teams more room.
pub const EAGERNESS: [usize; 8] = [0, 2, 4, 3, 1, 3, 2, 3];

/// The people of one desk.
#[derive(Clone)]
pub struct Party {
    pub people: Vec<PersonId>,
    /// Where one of them sat.
    pub home: Option<Seat>,
    pub seats: Option<Seats>,
    days: Days,
    /// The bonds that keep any of them together with others, and apart from others.
    teams: Vec<usize>,
    quarrels: Vec<usize>,
}

impl Party {
    fn alone(plan: &Plan, id: PersonId, limits: &Limits, home: Option<Seat>) -> Self {
        let is_team = |&bond: &usize| matches!(plan.bonds[bond].rule, RuleId::Together(_));
        let (teams, quarrels) = plan.bonds_of(id).iter().copied().partition(is_team);
        Self {
            people: vec![id],
            home,
            seats: limits.seats.clone(),
            days: plan.days(id),
            teams,
            quarrels,
        }
    }

    fn suits(&self, other: &Self) -> bool {
        !self.days.overlap(other.days)
            && !self
                .quarrels
                .iter()
                .any(|bond| other.quarrels.contains(bond))
            && self
                .seats
                .as_ref()
                .zip(other.seats.as_ref())
                .is_none_or(|(own, its)| !common(own, its).is_empty())
    }

    /// People who have the same limits have the same class.
    fn class(&self) -> Option<*const Seat> {
        self.seats.as_ref().map(|seats| seats.as_ptr())
    }
}

/// The first party takes in the second, which is left with nobody.
fn join(parties: &mut [Party], [host, guest]: [usize; 2]) {
    let other = parties[guest].clone();
    parties[guest].people.clear();
    let party = &mut parties[host];
    party.people.extend(other.people);
    party.home = party.home.or(other.home);
    party.days = party.days.and(other.days);
    party.quarrels.extend(other.quarrels);
    party.teams.extend(other.teams);
    party.teams.sort_unstable();
    party.teams.dedup();
    party.seats = match (party.seats.take(), other.seats) {
        (Some(own), Some(its)) => Some(common(&own, &its)),
        (own, its) => own.or(its),
    };
}

/// Two parties that could be one, from the least trouble to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// Both need a kind of desk of which there are too few.
    Scarce,
    Alike,
    SameTeam,
    /// Their team would then have to fit at one island, which may not have all the desks that it needs.
    Cramping,
    /// One of them has no team.
    Unattached,
    /// Their two teams will have to meet at this desk.
    Strangers,
    /// Their desk will have to suit both, and few may.
    Demanding,
}

struct Matchmaker<'a> {
    parties: Vec<Party>,
    pairs: Vec<(Match, [usize; 2])>,
    /// Whether two parties that both have a desk may be put at one.
    may_move: bool,
    rng: &'a mut Rng,
}

impl Matchmaker<'_> {
    /// Joins at most `most` pairs of these parties. Those with the fewest possible partners choose first.
    fn pair_off(&mut self, set: Vec<usize>, kind: Match, mut most: usize) {
        let mut set = self.rng.shuffled(set);
        let mut counts: BTreeMap<Days, usize> = BTreeMap::new();
        set.iter()
            .for_each(|&party| *counts.entry(self.parties[party].days).or_default() += 1);
        let partners = |days: Days| {
            counts
                .iter()
                .filter(|(other, _)| !days.overlap(**other))
                .map(|(_, count)| count)
                .sum::<usize>()
        };
        set.retain(|&party| partners(self.parties[party].days) > 0);
        set.sort_by_cached_key(|&party| {
            let party = &self.parties[party];
            (
                party.home.is_some(),
                partners(party.days),
                party.teams.first().copied(),
            )
        });
        for (index, &host) in set.iter().enumerate() {
            for &guest in &set[index + 1..] {
                let (one, other) = (&self.parties[host], &self.parties[guest]);
                let is_allowed = most > 0
                    && !one.people.is_empty()
                    && !other.people.is_empty()
                    && (self.may_move || one.home.and(other.home).is_none())
                    && (matches!(kind, Match::Scarce | Match::Demanding)
                        || one
                            .class()
                            .zip(other.class())
                            .is_none_or(|(own, its)| own == its))
                    && (kind != Match::Unattached
                        || one.teams.is_empty()
                        || other.teams.is_empty());
                if is_allowed && one.suits(other) {
                    join(&mut self.parties, [host, guest]);
                    self.pairs.push((kind, [host, guest]));
                    most -= 1;
                }
            }
        }
    }

    /// The parties that are left, in sets with the same key. The sets are in the order of their first members.
    fn sets<K: std::hash::Hash + Eq>(&self, key: impl Fn(&Party) -> K) -> Vec<Vec<usize>> {
        let mut sets: FxHashMap<K, Vec<usize>> = FxHashMap::default();
        for (index, party) in self
            .parties
            .iter()
            .enumerate()
            .filter(|(_, party)| !party.people.is_empty())
        {
            sets.entry(key(party)).or_default().push(index);
        }
        let mut sets = Vec::from_iter(sets.into_values());
        sets.sort();
        sets
    }

    fn relieve_scarce_desks(&mut self) {
        let limited =
            |class: Vec<usize>| Some((Rc::clone(self.parties[class[0]].seats.as_ref()?), class));
        let classes = Vec::from_iter(self.sets(Party::class).into_iter().filter_map(limited));
        for (seats, class) in &classes {
            // Those who are limited to some of these seats want them too.
            let is_within = |own: &Seats| {
                own.len() <= seats.len() && own.iter().all(|seat| seats.binary_search(seat).is_ok())
            };
            let rivals = Vec::from_iter(
                classes
                    .iter()
                    .filter(|(own, _)| is_within(own))
                    .flat_map(|(_, class)| class)
                    .copied(),
            );
            let mut teams: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
            for &party in rivals.iter().filter(|_| rivals.len() > seats.len()) {
                teams
                    .entry(self.parties[party].teams.clone())
                    .or_default()
                    .push(party);
            }
            for set in teams.into_values().chain([class.clone(), rivals.clone()]) {
                let left = rivals
                    .iter()
                    .filter(|&&party| !self.parties[party].people.is_empty())
                    .count();
                if left > seats.len() {
                    self.pair_off(set, Match::Scarce, left - seats.len());
                }
            }
        }
    }

    fn pair_everyone(&mut self) {
        self.relieve_scarce_desks();
        for set in self.sets(|party| (party.class(), party.teams.clone())) {
            self.pair_off(set, Match::Alike, usize::MAX);
        }
        for set in self.sets(|party| party.teams.clone()) {
            self.pair_off(set, Match::SameTeam, usize::MAX);
        }
        for kind in [Match::Unattached, Match::Strangers, Match::Demanding] {
            self.pair_off(self.sets(|_| ()).concat(), kind, usize::MAX);
        }
    }
}

pub struct Sharing<'a> {
    pub plan: &'a Plan,
    pub limits: &'a [Limits],
    pub homes: &'a [Option<Seat>],
    pub desks: usize,
    pub largest_island: usize,
    pub goal: Goal,
    /// Counts the tries.
    pub attempt: usize,
}

impl Sharing<'_> {
    /// Keeps together those who are pinned to one desk, and those who share one already.
    fn as_they_are(&self) -> Vec<Party> {
        let plan = self.plan;
        let mut parties = Vec::from_iter(
            plan.everyone()
                .map(|id| Party::alone(plan, id, &self.limits[id.0], self.homes[id.0])),
        );
        if plan.rules.days.is_none() {
            return parties;
        }
        let mut hosts: FxHashMap<Seat, usize> = FxHashMap::default();
        for guest in 0..parties.len() {
            let (pin, home) = (self.limits[guest].pin(), self.homes[guest]);
            let seat = if self.goal == Goal::Around {
                home.or(pin)
            } else {
                pin.or(home)
            };
            let Some(seat) = seat else { continue };
            let host = *hosts.entry(seat).or_insert(guest);
            // The last tries part those who share a desk with another team, in case that is what breaks a rule.
            let stays =
                pin.is_some() || self.attempt < 2 || parties[host].teams == parties[guest].teams;
            if host != guest
                && (self.goal == Goal::Around || stays && parties[host].suits(&parties[guest]))
            {
                join(&mut parties, [host, guest]);
            }
        }
        parties.retain(|party| !party.people.is_empty());
        let mut is_claimed = vec![false; self.desks];
        for party in &mut parties {
            party
                .home
                .take_if(|home| std::mem::replace(&mut is_claimed[*home], true));
        }
        parties
    }

    fn mark_cramping(&self, parties: &[Party], pairs: &mut [(Match, [usize; 2])]) {
        // For each team: its desks, and how many of those are limited.
        let mut teams: FxHashMap<usize, (usize, usize)> = FxHashMap::default();
        for (party, &team) in parties
            .iter()
            .flat_map(|party| party.teams.iter().map(move |team| (party, team)))
        {
            let (desks, limited) = teams.entry(team).or_default();
            (*desks, *limited) = (*desks + 1, *limited + usize::from(party.seats.is_some()));
        }
        for (kind, [host, _]) in pairs
            .iter_mut()
            .filter(|(kind, _)| matches!(kind, Match::Alike | Match::SameTeam))
        {
            match parties[*host]
                .teams
                .first()
                .and_then(|team| teams.get_mut(team))
            {
                Some((desks, 2..)) if *desks == self.largest_island + 1 => *kind = Match::Cramping,
                Some((desks, _)) => *desks -= 1,
                None => {}
            }
        }
    }

    pub fn parties(&self, rng: &mut Rng) -> Vec<Party> {
        let mut parties = self.as_they_are();
        if self.plan.rules.days.is_none() {
            return parties;
        }
        let mut maker = Matchmaker {
            parties: parties.clone(),
            pairs: Vec::new(),
            may_move: self.goal != Goal::Around,
            rng,
        };
        maker.pair_everyone();
        let mut pairs = maker.pairs;
        self.mark_cramping(&parties, &mut pairs);
        let up_to = |last: Match| pairs.iter().filter(|&&(kind, _)| kind <= last).count();
        // On a large floor, teams can seldom be fitted in without some empty desks.
        let has_teams =
            self.goal == Goal::Afresh && parties.iter().any(|party| !party.teams.is_empty());
        let spare = if has_teams {
            self.desks.saturating_sub(100) / 25
        } else {
            0
        };
        let roomy = (parties.len() + spare)
            .saturating_sub(self.desks)
            .min(up_to(Match::SameTeam));
        let needed = parties
            .len()
            .saturating_sub(self.desks)
            .max(up_to(Match::Scarce))
            .max(roomy);
        let wanted =
            needed + up_to(Match::SameTeam).saturating_sub(needed) * EAGERNESS[self.attempt] / 4;
        rng.shuffle(&mut pairs);
        let moves_someone =
            |pair: [usize; 2]| pair.iter().all(|&party| parties[party].home.is_some());
        pairs.sort_by_key(|&(kind, pair)| {
            (
                kind != Match::Scarce,
                kind >= Match::Strangers,
                kind == Match::Cramping,
                moves_someone(pair),
                kind,
            )
        });
        // Any part of a party that suits also suits, so the pairs can be taken in any order.
        let mut hosts = Vec::from_iter(0..parties.len());
        for (_, pair) in pairs.into_iter().take(wanted) {
            let [host, guest] = pair.map(|party| {
                std::iter::successors(Some(party), |&party| {
                    Some(hosts[party]).filter(|&host| host != party)
                })
                .last()
                .unwrap_or(party)
            });
            hosts[guest] = host;
            join(&mut parties, [host, guest]);
        }
        parties.retain(|party| !party.people.is_empty());
        parties
    }
}
