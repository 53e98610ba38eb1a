//! Dates as a spreadsheet respells them.

use jiff::civil::Date;

/// Where the year, the month and the day stand among three numbers.
type Order = [usize; 3];

const YEAR_FIRST: Order = [0, 1, 2];
const DAY_FIRST: Order = [2, 1, 0];
const MONTH_FIRST: Order = [2, 0, 1];

/// With the position of the first text that shows it.
#[derive(Debug, PartialEq, Eq)]
pub enum DateError {
    NoDate(usize),
    Ambiguous(usize),
}

/// The dates of a column, if only one order of day and month makes every text a date.
pub fn read(texts: &[&str]) -> Result<Vec<Date>, DateError> {
    let mut readings = Vec::new();
    let mut farthest = 0;
    for order in [DAY_FIRST, MONTH_FIRST, YEAR_FIRST] {
        let dates: Vec<_> = texts.iter().map_while(|text| parse(text, order)).collect();
        farthest = farthest.max(dates.len());
        if dates.len() == texts.len() {
            readings.push(dates);
        }
    }
    let dates = readings.pop().ok_or(DateError::NoDate(farthest))?;
    let differs =
        |&position: &usize| readings.iter().any(|other| other[position] != dates[position]);
    match (0..dates.len()).find(differs) {
        Some(position) => Err(DateError::Ambiguous(position)),
        None => Ok(dates),
    }
}

fn parse(text: &str, order: Order) -> Option<Date> {
    // A date cell may be saved with its time.
    let date = text.split([' ', 'T']).next()?;
    let numbers: Vec<_> = date.trim_end_matches('.').split(['-', '/', '.']).collect();
    let &[first, _, _] = &numbers[..] else { return None };
    let order = match first.len() {
        4 => YEAR_FIRST,
        // Only with hyphens is a short year ever written first.
        _ if order == YEAR_FIRST && !date.contains('-') => return None,
        _ => order,
    };
    let [year, month, day] = order.map(|position| numbers[position]);
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    Date::new(year.parse::<i16>().ok()? + century, month.parse().ok()?, day.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn iso(texts: &str) -> Result<String, DateError> {
        let dates = read(&texts.split(", ").collect::<Vec<_>>())?;
        Ok(dates.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn dates_are_read_where_only_one_order_fits_them_all() {
        for texts in [
            "2027-01-04, 2027-01-13",
            "4/1/2027, 13/1/2027",
            "01/04/27, 01/13/27",
            "04.01.2027, 13.01.2027",
            "2027/1/4 00:00, 2027-01-13T00:00:00",
            "2027-01-04, 13/1/2027",
        ] {
            assert_eq!(iso(texts).as_deref(), Ok("2027-01-04 2027-01-13"), "{texts}");
        }
        assert_eq!(iso("1/1/2027").as_deref(), Ok("2027-01-01"));
    }

    #[test]
    fn the_first_text_that_is_ambiguous_or_no_date_is_named() {
        assert_eq!(iso("1/1/2027, 4/1/2027"), Err(DateError::Ambiguous(1)));
        assert_eq!(iso("27-01-04"), Err(DateError::Ambiguous(0)));
        for texts in
            ["13/1/2027, 1/13/2027", "2027-01-04, 2027-02-30", "2027-01-04, 46391", "2027-01-04, "]
        {
            assert_eq!(iso(texts), Err(DateError::NoDate(1)), "{texts}");
        }
    }
}
