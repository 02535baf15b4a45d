//! The drawings of faces and stars.

use crate::app::{Animal, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Art {
    Face(Face),
    Star,
    EmptyStar,
    Crown,
    Hand,
}

macro_rules! drawing {
    ($($name:literal),*) => {
        include_str!(concat!("../../../assets/art/", $($name,)* ".svg"))
    };
}

macro_rules! robots {
    ($mood:literal: $($level:literal)*) => {
        [$(drawing!("robot-", $level, $mood)),*]
    };
}

impl Art {
    /// The edge of each drawing.
    pub(in crate::ui) const GRID: f32 = 100.0;

    pub(in crate::ui) fn svg(self) -> &'static str {
        match self {
            Self::Face(Face::Guest) => drawing!("guest"),
            Self::Face(Face::Animal(Animal::Rabbit)) => drawing!("rabbit"),
            Self::Face(Face::Animal(Animal::Bear)) => drawing!("bear"),
            Self::Face(Face::Animal(Animal::Fox)) => drawing!("fox"),
            Self::Face(Face::Animal(Animal::Owl)) => drawing!("owl"),
            Self::Face(Face::Animal(Animal::Cat)) => drawing!("cat"),
            Self::Face(Face::Animal(Animal::Frog)) => drawing!("frog"),
            Self::Face(Face::Animal(Animal::Lion)) => drawing!("lion"),
            Self::Face(Face::Animal(Animal::Panda)) => drawing!("panda"),
            Self::Face(Face::Robot(level)) => robots!("": 0 1 2 3 4 5 6 7 8)[usize::from(level.number())],
            Self::Face(Face::HappyRobot(level)) => robots!("-happy": 0 1 2 3 4 5 6 7 8)[usize::from(level.number())],
            Self::Star => drawing!("star"),
            Self::EmptyStar => drawing!("star-empty"),
            Self::Hand => drawing!("hand"),
            Self::Crown => drawing!("crown"),
        }
    }
}

impl From<Face> for Art {
    fn from(face: Face) -> Self {
        Self::Face(face)
    }
}
