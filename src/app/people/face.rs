//! What a player looks like.

use serde::{Deserialize, Serialize};

use crate::game::Level;
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Animal {
    Rabbit,
    Bear,
    Fox,
    Owl,
    Cat,
    Frog,
    Lion,
    Panda,
}

impl Animal {
    pub(crate) const ALL: [Self; 8] =
        [Self::Rabbit, Self::Bear, Self::Fox, Self::Owl, Self::Cat, Self::Frog, Self::Lion, Self::Panda];

    pub(crate) fn name(self) -> String {
        tr!(match self {
            Self::Rabbit => "animal-rabbit",
            Self::Bear => "animal-bear",
            Self::Fox => "animal-fox",
            Self::Owl => "animal-owl",
            Self::Cat => "animal-cat",
            Self::Frog => "animal-frog",
            Self::Lion => "animal-lion",
            Self::Panda => "animal-panda",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Guest,
    Animal(Animal),
    Robot(Level),
    HappyRobot(Level),
}
