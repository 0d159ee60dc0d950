//! Which runs a report covers, and how it is divided.

use std::ops::Range;

use chrono::TimeDelta;
use jiff::{civil::Date, tz::TimeZone};

use crate::{
    Agent, Caller, Refusal, Subject, Timestamp,
    limits::{LABEL_KEY_BYTES, LABEL_VALUE_BYTES, USAGE_DAYS},
    parse_at,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsageKey {
    Day,
    Agent,
    Person,
    Model,
    Label,
}

/// A report as it was asked for.
#[derive(Default)]
pub struct UsageRequest {
    pub from: Option<String>,
    pub to: Option<String>,
    pub time_zone: Option<String>,
    pub by: Vec<UsageKey>,
    pub agent: Option<String>,
    pub person: Option<String>,
    /// A key, or `key=value`.
    pub label: Option<String>,
}

/// A request for a report that passed every check.
#[derive(Clone, Debug)]
pub struct UsageQuery {
    /// Each as `2030-01-31`. There is at least one.
    pub days: Vec<String>,
    /// When each day begins, and then when the last one ends.
    pub bounds: Vec<Timestamp>,
    /// The same dates in UTC, for the work that the caller may not read. Otherwise reports in several
    /// zones would tell what a private run spent, by narrowing it to a quarter of an hour.
    pub withheld_span: Range<Timestamp>,
    pub time_zone: String,
    pub by: Vec<UsageKey>,
    pub agent: Option<Agent>,
    pub person: Option<Subject>,
    pub label: Option<String>,
}

impl UsageRequest {
    pub fn check(self, caller: &Caller, now: Timestamp) -> Result<UsageQuery, Refusal> {
        caller.may_read_usage()?;
        let time_zone = self.time_zone.unwrap_or_else(|| "UTC".to_owned());
        let (days, bounds) = days(self.from.as_deref(), self.to.as_deref(), &time_zone, now)?;
        let is_unfit = |it: &String| {
            !(1..=LABEL_KEY_BYTES + 1 + LABEL_VALUE_BYTES).contains(&it.len()) || it.contains('\0')
        };
        if self.label.as_ref().is_some_and(is_unfit) {
            return Err(Refusal::invalid("a label is a key, or key=value").at("label"));
        }
        Ok(UsageQuery {
            withheld_span: span_in_utc(&days, &bounds, now)?,
            days,
            bounds,
            time_zone,
            by: self.by,
            agent: self.agent.map(|name| parse_at("agent", &name)).transpose()?,
            person: self.person.map(|name| parse_at("person", &name)).transpose()?,
            label: self.label,
        })
    }
}

impl UsageQuery {
    pub fn is_filtered(&self) -> bool {
        self.agent.is_some() || self.person.is_some() || self.label.is_some()
    }

    /// Rows by label overlap, since a run has any number of labels, so their total needs this second
    /// query. Those of one key do not: a run has each key once.
    pub fn for_total(&self) -> Option<Self> {
        (self.by.contains(&UsageKey::Label) && self.label.is_none())
            .then(|| Self { by: Vec::new(), ..self.clone() })
    }
}

/// Unless given, the last day is today, and the first is the first of the last one's month.
fn days(
    from: Option<&str>,
    to: Option<&str>,
    zone: &str,
    now: Timestamp,
) -> Result<(Vec<String>, Vec<Timestamp>), Refusal> {
    let unknown = "no such time zone; name one such as Europe/Berlin or UTC";
    let zone = TimeZone::get(zone).map_err(|_| Refusal::invalid(unknown).at("timeZone"))?;
    let unfit = || Refusal::invalid("a day is written as 2030-01-31, in a year from 1970 to 9998");
    let day = |field, text: &str| {
        let day = Date::strptime("%Y-%m-%d", text).ok();
        day.filter(|it| (1970..9999).contains(&it.year())).ok_or_else(|| unfit().at(field))
    };
    let now = jiff::Timestamp::from_second(now.timestamp()).map_err(|_| unfit())?;
    let to = to.map_or_else(|| Ok(zone.to_datetime(now).date()), |text| day("to", text))?;
    let from = from.map_or_else(|| Ok(to.first_of_month()), |text| day("from", text))?;
    if to < from {
        let message = format!("the range ends on {to}, before it starts on {from}");
        return Err(Refusal::invalid(message).at("to"));
    }
    let series = from.series(jiff::Span::new().days(1));
    let count = series.clone().take(USAGE_DAYS + 1).take_while(|day| *day <= to).count();
    if count > USAGE_DAYS {
        return Err(Refusal::over_limit(format!("a report covers at most {USAGE_DAYS} days")));
    }
    let start = |day: Date| {
        let start = day.to_zoned_datetime(zone.clone()).ok()?.timestamp();
        Timestamp::from_timestamp(start.as_second(), 0)
    };
    let bounds = series.clone().take(count + 1).map(start).collect::<Option<_>>();
    Ok((series.take(count).map(|day| day.to_string()).collect(), bounds.ok_or_else(unfit)?))
}

/// West of UTC the next date begins there first, so a report that reaches the present takes that in too.
fn span_in_utc(
    dates: &[String],
    bounds: &[Timestamp],
    now: Timestamp,
) -> Result<Range<Timestamp>, Refusal> {
    let count = dates.len();
    let (_, in_utc) = days(Some(&dates[0]), Some(&dates[count - 1]), "UTC", now)?;
    let is_behind = (in_utc[count]..bounds[count]).contains(&now);
    Ok(in_utc[0]..in_utc[count] + TimeDelta::days(is_behind.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Code;

    #[test]
    fn days_begin_at_the_zones_midnight_whatever_their_length() {
        let now = "2030-03-31T22:30:00Z".parse().unwrap();
        let (all, bounds) = days(Some("2030-03-31"), None, "Europe/Berlin", now).unwrap();
        assert_eq!(all, ["2030-03-31", "2030-04-01"]);
        let bounds = Vec::from_iter(bounds.iter().map(|it| it.to_string()));
        assert_eq!(
            bounds,
            ["2030-03-30 23:00:00 UTC", "2030-03-31 22:00:00 UTC", "2030-04-01 22:00:00 UTC"]
        );
        assert_eq!(days(None, None, "UTC", now).unwrap().0.len(), 31);
    }

    #[test]
    fn withheld_work_counts_by_whole_days_in_utc_up_to_the_present() {
        let span = |now: &str| {
            let (day, now) = (Some("2030-01-30"), now.parse().unwrap());
            let (dates, bounds) = days(day, day, "America/Los_Angeles", now).unwrap();
            let Range { start, end } = span_in_utc(&dates, &bounds, now).unwrap();
            (start.to_string(), (end - start).num_hours())
        };
        let start = "2030-01-30 00:00:00 UTC".to_owned();
        assert_eq!(span("2030-01-30T23:00:00Z"), (start.clone(), 24));
        assert_eq!(span("2030-01-31T06:00:00Z"), (start.clone(), 48));
        assert_eq!(span("2030-01-31T08:00:00Z"), (start, 24));
    }

    #[test]
    fn a_range_or_a_zone_that_is_unfit_is_refused_by_name() {
        let refusal = |from, to, zone| {
            let refusal = days(Some(from), Some(to), zone, Timestamp::UNIX_EPOCH).unwrap_err();
            (refusal.code, refusal.field.concat())
        };
        assert_eq!(refusal("2030-01-02", "2030-01-01", "UTC"), (Code::InvalidInput, "to".into()));
        assert_eq!(refusal("2030-02-30", "2030-03-01", "UTC"), (Code::InvalidInput, "from".into()));
        assert_eq!(refusal("2030-01-01", "2030-01-01", "UTC+3").1, "timeZone");
        assert_eq!(refusal("1970-01-01", "9998-12-31", "UTC").0, Code::LimitExceeded);
    }
}
