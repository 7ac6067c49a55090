//! Which lines are people, in lists of many shapes and languages.

use crate::plain::hints::Hints;
use crate::planning::roster::Roster;
use crate::random::Seed;
use std::collections::BTreeSet;

/// The names, then each line that is left out. A question stands in place of both.
pub fn outcome(text: &str, hints: &Hints) -> String {
    let roster = match Roster::read(text.as_bytes(), hints) {
        Ok(roster) => roster,
        Err(error) => return error.to_string(),
    };
    if roster.origin.sheets.is_open || roster.origin.tables.is_open {
        return "Which table?".to_owned();
    } else if roster.columns.name.is_empty() {
        return "Which column?".to_owned();
    }
    let names = Vec::from_iter(roster.lines.iter().map(|line| roster.name(line)));
    let left_out =
        (roster.left_out.iter()).map(|left| format!(" | {} {:?}", left.line.number, left.reason));
    names.join("; ") + &String::from_iter(left_out)
}

pub fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, expected)| {
        let got = outcome(text, &Hints::default());
        (got != *expected).then(|| format!("{text:?}\n   gave {got}\n   not  {expected}"))
    });
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn headings_are_found_by_their_shape_in_any_language() {
    check(&[
        (
            "Sıra;Adı Soyadı;Sınıf\n1;Ali Kaya;7A\n2;Ece Demir;7A",
            "Ali Kaya; Ece Demir",
        ),
        (
            "Tanuló neve;Osztály\nKiss Anna;7a\nNagy Bence;7b",
            "Kiss Anna; Nagy Bence",
        ),
        (
            "Mokinys,Gimimo data\nOna Ūdra,2012-03-04\nTomas Lapė,2012-11-30",
            "Ona Ūdra; Tomas Lapė",
        ),
        (
            "Mwanafunzi,Barua pepe\nZuri Ali,z@example.org\nJuma Said,j@example.org",
            "Zuri Ali; Juma Said",
        ),
        (
            "Nemandi,Hópur\nÁsa Jóns,Blár\nEgill Páls,Blár\nUna Ara,Blár",
            "Ása Jóns; Egill Páls; Una Ara",
        ),
        ("学号,学生,班级\n101,王芳,三班\n102,李明,三班", "王芳; 李明"),
        ("رقم,الطالب\n1,ليلى حسن\n2,عمر علي", "ليلى حسن; عمر علي"),
        (
            "Nemandi\nÁsa Jóns\nEgill Páls\nUna Ara",
            "Ása Jóns; Egill Páls; Una Ara | 1 MaybeHeading",
        ),
        (
            "Ann Lee,absent\nBo Ray,12\nCy Day,14",
            "Ann Lee; Bo Ray; Cy Day",
        ),
        (
            "Ann Lee,TBC\nBo Ray,12\nCy Day,14",
            "Ann Lee; Bo Ray; Cy Day",
        ),
        (
            "Al,Student,Class A\nBo,Student,Class A\nCy,Student,Class A",
            "Al; Bo; Cy",
        ),
        (
            "Ann Lee,Sales manager,Head office\nBo Ray,Buyer,Depot",
            "Ann Lee; Bo Ray",
        ),
        ("Name,2024,2025\nAl,1,2\nBo,3,4", "Al; Bo"),
        ("Ana,4A\nBen,4A\nNom,Classe\nZoé,4B", "Ana; Ben; Zoé"),
        ("Ana\nBen\nName\nZoe", "Ana; Ben; Zoe"),
        ("Ana,4A\nBen,4A\nName,Class", "Ana; Ben"),
        (
            "Teacher,Ms Roe\nClass,4A\nName,Set\nAl,4A\nBo,4B",
            "Al; Bo | 1 Title | 2 Title",
        ),
        (
            "Name\nGuest 1\nGuest 2\nGuest 3",
            "Guest 1; Guest 2; Guest 3",
        ),
        ("P1\nP2\nP3", "P1; P2; P3"),
    ]);
}

#[test]
fn titles_groups_and_totals_are_left_out_and_people_who_look_like_them_are_not() {
    check(&[
        (
            "Staff\nAl Ames\nBea Boyd\n\nManagers\nCy Cole",
            "Al Ames; Bea Boyd; Cy Cole | 1 Group | 5 Group",
        ),
        (
            "Rot\nAl Ames\nBea Boyd\n\nBlau\nCy Cole\nDi Dunn",
            "Al Ames; Bea Boyd; Cy Cole; Di Dunn | 1 Group | 5 Group",
        ),
        (
            "Al Ames\nBea Boyd\n\nCy Cole\nDi Dunn",
            "Al Ames; Bea Boyd; Cy Cole; Di Dunn",
        ),
        ("Al\nBea\n\nCy\nDi", "Al; Bea; Cy; Di"),
        (
            "Al Ames\nCher\nCy Cole\nDi Dunn",
            "Al Ames; Cher; Cy Cole; Di Dunn",
        ),
        (
            "Jo Long\nAl Staff\nFloor\nPat Class\nCy Day",
            "Jo Long; Al Staff; Floor; Pat Class; Cy Day",
        ),
        (
            "Name,Job,Pay\nHuman Resources,,\nAl Ng,Clerk,1\nBo Oz,Clerk,2\nSales,,\nCy Wu,Buyer,3",
            "Al Ng; Bo Oz; Cy Wu | 2 Group | 5 Group",
        ),
        (
            "Name,Job,Pay\nSales,,\nAl Ng,Clerk,1\nWeb,,\nCy Wu,Buyer,3",
            "Al Ng; Cy Wu | 2 Group | 4 Group",
        ),
        (
            "Team,Name,Pay\nSales,,\n,Al Ng,1\n,Bo Oz,2\nWeb,,\n,Cy Wu,3",
            "Al Ng; Bo Oz; Cy Wu | 2 Group | 5 Group",
        ),
        (
            "Name,Job,Pay\nAl Ng,Clerk,1\nNew Joiner,,\nBo Oz,Clerk,2\nCy Wu,,",
            "Al Ng; New Joiner; Bo Oz; Cy Wu",
        ),
        (
            "Class 7A\nName,Age\nAl,11\nBo,12\n\nClass 7B\nName,Age\nCy,11",
            "Al; Bo; Cy | 1 Title | 6 Group | 7 Headings",
        ),
        (
            "Name,Age\nAl,11\nBo,12\nAverage,11.5\n\nPrinted on 1/2/2026",
            "Al; Bo | 4 Total | 6 Comment",
        ),
        (
            "Opiskelija,ID,Tunnus,Essee\nPisteet yhteensä,,,(vain luku)\nAl Ng,1,an1,5\nBo Oz,2,bo2,7",
            "Al Ng; Bo Oz | 2 Placeholder",
        ),
        (
            "Name,Team\nAl,A\nBo,B\n\nTeam,People\nA,1\nB,1",
            "Al; Bo | 5 OtherTable | 6 OtherTable | 7 OtherTable",
        ),
        (
            "Name,Team\nAl,A\nBo,B\n\nName,Left on\nCy,2026-01-01",
            "Which table?",
        ),
    ]);
    let roster = Roster::of(b"Boys\nAl Ek\n\nGirls\nBo Wu\nCy Ng").unwrap();
    let group = roster.column_titled("Group").unwrap();
    assert_eq!(
        Vec::from_iter(roster.lines.iter().map(|line| line.cell(group))),
        ["Boys", "Girls", "Girls"]
    );
}

#[test]
fn what_people_write_around_a_list_gets_no_desk() {
    const FOUR: &str = "Ann Lee; Bob Ray; Cy Day; Di Roy";
    for (before, after, left_out) in [
        ("Period 3 - Biology\n\n", "", " | 1 Title"),
        (
            "Teacher: Mr Owens\nRoom: 12\n\n",
            "",
            " | 1 Title | 2 Title",
        ),
        ("", "\n\nBob has epilepsy - see nurse", " | 6 Comment"),
        (
            "",
            "\n\nAbsent: Zed Quill\nNote: Bob is late",
            " | 6 Placeholder | 7 Comment",
        ),
        ("", "\nSent from my iPhone", " | 5 Comment"),
    ] {
        let text = format!("{before}{}{after}", FOUR.replace("; ", "\n"));
        check(&[(&text, &format!("{FOUR}{left_out}"))]);
    }
    check(&[
        ("1 Ann Lee\n2 Bob Ray\n3 Cy Day\n4 Di Roy", FOUR),
        (
            "☐ Ann Lee\n☐ Bob Ray\tnut allergy\n☐ Cy Day    Late\n☐ Di Roy di@example.org",
            FOUR,
        ),
        (
            "Ann Lee <a1@example.org>; Bob Ray <b@example.org>; Cy Day; Di Roy",
            FOUR,
        ),
        (
            "Name      Dept\nAnn Lee   Art\nBob Ray   Art\nCy Day    Web\nDi Roy    Web",
            FOUR,
        ),
        (
            "No,Name,,No,Name\n1,Ann Lee,,3,Bob Ray\n2,Cy Day,,4,Di Roy",
            FOUR,
        ),
        (
            "Name,Nickname\nAnn Lee,none\nBob Ray,N/A\nCy Day,Same\n\"Di Roy\nnut allergy\",-",
            FOUR,
        ),
        (
            "Table 1: Ann Lee, Bob Ray\nTable 2: Cy Day, Di Roy",
            &format!("{FOUR} | 1 Group | 2 Group"),
        ),
        (
            "Gruppe A\nAnn Lee\nBob Ray\n\nGruppe B\nCy Day\nDi Roy",
            &format!("{FOUR} | 1 Group | 5 Group"),
        ),
        (
            "Name,T1\nMax marks,20\nMax,14\nMark,11\nHighest,14\nVacant,",
            "Max; Mark | 2 Placeholder | 5 Placeholder | 6 Placeholder",
        ),
        (
            "Name,Class\nAl,4B\nBo,4B\n,\nRoom,Capacity\nLibrary,20",
            "Al; Bo | 5 OtherTable | 6 OtherTable",
        ),
        (
            "No,Name\n1,Al Ng\n2,Bo Oz\n3,Cy Wu\n\n,Prepared by:\n,Zed Quill",
            "Al Ng; Bo Oz; Cy Wu | 6 Comment | 7 Comment",
        ),
        (
            "Tom\nGuest\nSum\nAna de la Cruz\nChild",
            "Tom; Guest; Sum; Ana de la Cruz; Child",
        ),
        ("Mark Lee,4A\nName,Class\nZoe Ek,4B", "Mark Lee; Zoe Ek"),
        (
            "Date,Name\n2026-09-01,Al\n2026-09-01,Bo\n2026-09-02,Al\n2026-09-02,Bo",
            "Al; Bo | 4 MaybeRepeat | 5 MaybeRepeat",
        ),
    ]);
}

#[test]
fn exports_of_school_and_office_systems_give_their_people() {
    check(&[
        // Moodle, Google Classroom, Blackboard and Brightspace
        (
            "\"First name\",Surname,\"ID number\",Institution,\"Email address\",\"Course total (Real)\"\nAl,Ng,,,a@example.org,-\nBo,Oz,,,b@example.org,71.00",
            "Al Ng; Bo Oz",
        ),
        (
            "Last Name,First Name,Email Address,Essay,Quiz\nDate,,,3 Oct 2026,9 Oct 2026\nPoints,,,100,20\nClass average,,,70,15\nNg,Al,a@example.org,80,14\nOz,Bo,b@example.org,60,16",
            "Al Ng; Bo Oz | 2 Placeholder | 3 Placeholder | 4 Total",
        ),
        (
            "Last Name,First Name,Username,Student ID,Last Access,Availability\nNg,Al,ang,501,2026-10-01 09:00:00,Yes\nOz,Bo,boz,502,2026-10-02 10:00:00,Yes",
            "Al Ng; Bo Oz",
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#501,#ang,Ng,Al,#\n#502,#boz,Oz,Bo,#",
            "Al Ng; Bo Oz",
        ),
        // OneRoster, PowerSchool, SIMS and Pronote
        (
            "sourcedId,status,role,username,givenName,familyName,middleName\nu1,active,student,ang,Al,Ng,Jon\nu2,active,student,boz,Bo,Oz,",
            "Al Ng; Bo Oz",
        ),
        (
            "Student_Number\tLastFirst\tGrade_Level\n501\tNg, Al\t7\n502\tOz, Bo\t7",
            "Ng, Al; Oz, Bo",
        ),
        (
            "Surname Forename,Reg,Gender,DOB\nNG Al,7B,M,01/02/2014\nOZ Bo,7B,F,13/05/2014",
            "NG Al; OZ Bo",
        ),
        (
            "Élèves;Né(e) le;Sexe;Adresse E-mail;Entrée\nROUX Léa;03/02/2012;Féminin;;01/09/2026\nBLANC Noé;17/06/2012;Masculin;;01/09/2026",
            "ROUX Léa; BLANC Noé",
        ),
        // Magister and WebUntis
        (
            "Stamnummer,Roepnaam,Tussenvoegsel,Achternaam,Mentor\n501,Al,,Ng,C. Wu\n502,Bo,van,Oz,C. Wu",
            "Al Ng; Bo van Oz",
        ),
        (
            "name\tlongName\tforeName\tklasse.name\nNgAl\tNg\tAl\t6a\nOzBo1\tOz\tBo\t6a",
            "Al Ng; Bo Oz",
        ),
        // Zoom, Google Workspace, Entra and BambooHR
        (
            "Meeting ID,Topic,Start Time,Participants\n8123,Maths,10/05/2026 09:00,2\n\nName (Original Name),User Email,Total Duration (Minutes),Guest\nAl Ng,a@example.org,44,No\nBo Oz,,41,Yes",
            "Al Ng; Bo Oz | 1 OtherTable | 2 OtherTable",
        ),
        (
            "First Name [Required],Last Name [Required],Email Address [Required],Org Unit Path [Required]\nAl,Ng,a@example.org,/\nBo,Oz,b@example.org,/",
            "Al Ng; Bo Oz",
        ),
        (
            "userPrincipalName,displayName,surname,mail,givenName\na@example.org,Al Ng,Ng,,Al\nb@example.org,Bo Oz,Oz,,Bo",
            "Al Ng; Bo Oz",
        ),
        (
            "Employee #,\"Last name, First name\",Hire Date,Reporting to\n4,\"Ng, Al\",03/14/2021,Cy Wu\n5,\"Oz, Bo\",01/02/2020,Cy Wu",
            "Ng, Al; Oz, Bo",
        ),
    ]);
}

#[test]
fn a_web_page_and_excels_xml_are_read_as_a_spreadsheet_shows_them() {
    let page = "<html><style>td{}</style><h1>Class</h1><table><tr><th>Name<th>Team<th style='display: none'>Pay\
        <tr><td><b>Zo&euml;</b><br>Ng<td rowspan=2>Red<td style='display:none'>9<tr><td>Bo&nbsp;Oz<td hidden>8</table>";
    let xml = r#"<?xml version="1.0"?><Workbook><Worksheet ss:Name="7A"><Table><Column ss:Index="3" ss:Hidden="1"/>
        <Row><Cell><Data>Name</Data></Cell><Cell><Data>Team</Data></Cell><Cell><Data>Pay</Data></Cell></Row>
        <Row ss:Index="3"><Cell><Data>Zoë Ng</Data><Comment><Data>late</Data></Comment></Cell>
        <Cell ss:MergeDown="1"><Data>Red</Data></Cell><Cell><Data>9</Data></Cell></Row>
        <Row><Cell><Data>Bo Oz</Data></Cell><Cell ss:Index="3"><Data>8</Data></Cell></Row></Table></Worksheet></Workbook>"#;
    for text in [page, xml] {
        let roster = Roster::of(text.as_bytes()).unwrap();
        assert_eq!(roster.headings, ["Name", "Team"], "{text}");
        let cells = Vec::from_iter(roster.lines.iter().map(|line| line.cells.join(",")));
        assert_eq!(cells, ["Zoë Ng,Red", "Bo Oz,Red"], "{text}");
    }
}

#[test]
fn every_line_is_a_person_or_is_left_out_and_can_be_brought_back() {
    const LINES: [&str; 22] = [
        "Name,Team,Years",
        "Élève,Classe,Âge",
        "Name",
        "Al Ng,Red,3",
        "Bo,Blue,",
        "\"Oz, Cy\",Red,12",
        "Di Roy (late),,1",
        "Ed Wu",
        "Sales,,",
        "Staff",
        "Class 7B",
        "Total,,16",
        ",,x",
        ",Red,4",
        "# comment",
        "",
        "",
        ",,",
        "Points Possible,,20",
        "Printed on 1/2/2026",
        "a@example.org,501,7B",
        "王芳,三班,2",
    ];
    let mut read = 0;
    for seed in 0..2000 {
        let mut rng = Seed(seed).stream("test");
        let lines = Vec::from_iter((0..rng.range(1..=12)).map(|_| rng.pick(&LINES)));
        let text = lines.join("\n");
        let Ok(mut roster) = Roster::of(text.as_bytes()) else {
            continue;
        };
        read += 1;
        let left_out = roster.left_out.iter().map(|left| left.line.number);
        let found = Vec::from_iter(roster.lines.iter().map(|line| line.number).chain(left_out));
        let numbers = BTreeSet::from_iter(found.iter().copied());
        assert_eq!(
            numbers.len(),
            found.len(),
            "a line is there twice in\n{text}"
        );
        let is_missing = |(line, number): &(&&str, usize)| {
            !line.trim_matches(',').is_empty() && !numbers.contains(number)
        };
        let missing = Vec::from_iter(lines.iter().zip(1..).filter(is_missing));
        assert_eq!(
            missing.len(),
            usize::from(
                roster
                    .headings
                    .iter()
                    .any(|text| !text.is_empty() && text != "Group")
            ),
            "{missing:?} in\n{text}"
        );
        assert!(
            missing
                .iter()
                .all(|(line, _)| line.contains(&roster.headings[0])),
            "{text}"
        );

        let seated_lines =
            Vec::from_iter(roster.left_out.iter().take(1).map(|left| left.line.number));
        let again = Roster::read(
            text.as_bytes(),
            &Hints {
                seated_lines: seated_lines.clone(),
                ..Hints::default()
            },
        )
        .unwrap();
        assert!(
            seated_lines
                .iter()
                .all(|&number| again.lines.iter().any(|line| line.number == number)),
            "{text}"
        );
        roster.bring_back(|_| true);
        assert!(
            roster.lines.iter().map(|line| line.number).eq(numbers),
            "{text}"
        );
    }
    assert!(read > 1500, "only {read} lists were read");
}
