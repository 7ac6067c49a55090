//! Which column is taken for what.

use super::*;

#[test]
fn only_names_are_needed() {
    let expected = Ok(vec![
        ("Lee, Anna".to_owned(), -1.0),
        ("Bo Ek".to_owned(), -1.0),
    ]);
    for text in [
        "Lee, Anna\nBo Ek",
        "Pupil\nLee, Anna\nBo Ek",
        "Class 4B\n\nStudent name\n1. Lee, Anna\n2. Bo Ek\n",
        "Name,Age\n\"Lee, Anna\",41\nBo Ek,29",
        "Name;Years to retirement\nLee, Anna;30\nBo Ek;2",
        "Name\tTeam\nLee, Anna\tRoom 4\nBo Ek\tRoom 5",
        "Employee,Job title\n\"Lee, Anna\",Designer\nBo Ek,Staff",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    assert_eq!(read("Al, Bo, Cy").unwrap().len(), 3);
}

#[test]
fn a_start_date_is_read_however_it_is_written() {
    for date in [
        "2021-06-14",
        "2021/6/14",
        "14/06/2021",
        "6/14/2021",
        "6/14/21",
        "14.06.2021",
        "14-Jun-21",
        "14 June 2021",
        "June 14th, 2021",
        "Monday, June 14, 2021",
        "mardi 14 juin 2021",
        "14. Juni 2021",
        "2021-06-14T09:30:00Z",
        "6/14/2021 12:00:00 AM",
        "20210614",
        "44361",
        "2021年6月14日",
        "Jun 2021",
        "06/2021",
        "2021",
    ] {
        assert_eq!(
            read(&format!("Name\tHired\nAl\t{date}")),
            Ok(vec![("Al".to_owned(), 5.0)]),
            "{date}"
        );
    }
    let years = |date: &str| read(&format!("Name,Start date\nAl,{date}")).unwrap()[0].1;
    assert_eq!(
        ["2023-12-25", "2023-12-26", "2027-02-01", "1/31/99"].map(years),
        [3.0, 2.0, 0.0, 27.0]
    );
}

#[test]
fn the_headings_of_real_exports_are_told_apart() {
    for text in [
        "emp_no,birth_date,first_name,last_name,gender,hire_date\n1,1953-09-02,Al,Ng,M,2021-06-26",
        "Employee_Name,EmpID,Salary,Position,DOB,DateofHire,DateofTermination,ManagerName,LastPerformanceReview_Date\nAl Ng,1,62506,Fitter,07/10/83,7/5/2021,,Bo Ek,1/17/2025",
        "EmployeeID,FirstName,LastName,Age,TotalWorkingYears,YearsAtCompany,YearsInCurrentRole,YearsWithCurrManager\n7,Al,Ng,30,8,5,4,2",
        "EMPLOYEE_ID,FIRST_NAME,LAST_NAME,EMAIL,PHONE_NUMBER,HIRE_DATE,JOB_ID,MANAGER_ID\n100,Al,Ng,ANG,515.123.4567,17-JUN-21,AD,1",
        "EEID,Full Name,Job Title,Business Unit,Age,Hire Date,Bonus %,Exit Date\nE1,Al Ng,Lead,Labs,55,4/8/2021,15%,10/16/2025",
        "Legal First Name,Preferred First Name,Legal Last Name,Emergency Contact Name,Date of Joining,Date in Role\nAlan,Al,Ng,Bo Ek,2021-01-04,2025-01-01",
    ] {
        assert_eq!(read(text), Ok(vec![("Al Ng".to_owned(), 5.0)]), "{text}");
    }
}

#[test]
fn counts_and_a_class_lists_headings_get_no_desk() {
    for text in [
        "Employee ID,First Name,Last Name,Dept\n1,Al,Ek,X\n2,Bo,Wu,Y\n3,Cy,Ng,Y\n\nTotal,3,,",
        "Employee ID,Name,Dept\n1,Al Ek,X\n2,Bo Wu,Y\n3,Cy Ng,Y\nTotal headcount,3,",
        "Dept,Name\nTotal Rewards,Al Ek\nX,Bo Wu\nY,Cy Ng\n,3 employees",
        "Al Ek\nBo Wu\nCy Ng\n3 pupils",
        "Year 7 Maths\nAl Ek\nBo Wu\nCy Ng",
        "Year 7\nAl Ek\nBo Wu\nCy Ng",
        "Boys\nAl Ek\n\nGirls\nBo Wu\nCy Ng",
    ] {
        let roster = Roster::of(text.as_bytes()).unwrap();
        let names: Vec<String> = roster.lines.iter().map(|line| roster.name(line)).collect();
        assert_eq!(names, ["Al Ek", "Bo Wu", "Cy Ng"], "{text}");
        assert!(!roster.left_out.is_empty(), "{text}");
    }
}

#[test]
fn a_table_whose_other_columns_are_mostly_empty_is_still_a_table() {
    for text in [
        "Name,Left on\nAl,\nBo,30/09/2026\nCy,",
        "Name, Left on\nAl, \nBo, 30/09/2026\nCy, ",
        "```csv\nName,Left on\nAl,\nBo,30/09/2026\nCy,\n```",
        "Class 7B\nPupil;Notes\nAl;\nBo;\nCy;",
        "Name\tTeam\nAl\nBo\nCy\tWeb",
    ] {
        let names: Vec<String> = read(text)
            .unwrap()
            .into_iter()
            .map(|(name, _)| name)
            .collect();
        assert_eq!(names, ["Al", "Bo", "Cy"], "{text}");
    }
}
