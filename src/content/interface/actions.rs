//! All that keys and buttons can be bound to.

use schemars::JsonSchema;
use serde::Deserialize;

/// Something that a key can do. Its meaning depends on the set of bindings that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Moves forwards, or up the screen. In a menu, goes to the row above.
    Forward,
    /// Moves backwards, or down the screen. In a menu, goes to the row below.
    Back,
    /// Turns left, or moves left on the screen. In a menu, takes the previous choice.
    Left,
    /// Turns right, or moves right on the screen. In a menu, takes the next choice.
    Right,
    /// Climbs or flies up. In the editor, goes up a floor.
    Climb,
    /// Climbs or flies down. In the editor, goes down a floor.
    Descend,
    /// Steps or flies to the left without turning.
    StepLeft,
    /// Steps or flies to the right without turning.
    StepRight,
    /// While held, the orb runs and a flying camera goes faster.
    Run,
    /// Selects the previous item in the inventory, or tab of a menu. In a form, turns the last letter back.
    PreviousItem,
    /// Selects the next item in the inventory. When watching, follows the next player. In a menu, goes to
    /// the next tab, and in a form it turns the last letter on.
    NextItem,
    /// Uses the selected item. In a form, adds a letter.
    Use,
    /// Pauses the game, or backs out of whatever is open.
    Pause,
    /// Switches to the view through the orb's eyes. In the sandbox, enters or leaves an animal's eyes.
    Ego,
    /// Switches to the view that follows the orb from behind.
    Tracker,
    /// Switches to the view from high above.
    Bird,
    /// Switches to the isometric view.
    Iso,
    /// Switches to the camera that flies freely.
    Free,
    /// Switches the wireframe on or off.
    Wireframe,
    /// Changes to the present view's next style, such as binoculars or caged.
    Style,
    /// Swings the camera upwards around what it looks at.
    OrbitUp,
    /// Swings the camera downwards around what it looks at.
    OrbitDown,
    /// Swings the camera to the left around what it looks at.
    OrbitLeft,
    /// Swings the camera to the right around what it looks at.
    OrbitRight,
    /// Brings the view closer.
    ZoomIn,
    /// Takes the view further away.
    ZoomOut,
    /// Undoes all orbiting and zooming. In the sandbox, orbits the whole globe again.
    ResetView,
    /// Stops the time of a replay, world or Life board, or starts it again.
    Hold,
    /// Speeds up a replay, world or Life board.
    Faster,
    /// Slows down a replay, world or Life board.
    Slower,
    /// Goes back five seconds in a replay, or one generation on a Life board.
    Rewind,
    /// Goes on five seconds in a replay, or one generation on a Life board.
    Skip,
    /// Starts a course or a replay again.
    Restart,
    /// Accepts the chosen row of a menu or form.
    Confirm,
    /// Deletes the last letter in a form, all cells of a Life board, or the selection in the editor.
    Erase,
    /// Switches to the view without perspective, with north to the upper right.
    Arcade,
    /// On a course, gives up the ball and goes back to the last checkpoint. On a Life board, goes back to
    /// the cells as they were last built.
    Recall,
    /// Hides or shows the ghost on a course.
    Ghost,
    /// Takes the tool that builds in the sandbox, or the pencil in the editor.
    Hand,
    /// Takes the sandbox's net, which moves animals.
    Net,
    /// Takes the sandbox's shovel, which moves plants.
    Shovel,
    /// Changes to the next size of brush.
    Brush,
    /// Takes the stamp tool, or the next stamp if it is already in hand.
    Stamp,
    /// Turns the stamp in the sandbox, or the selection or brush in the editor.
    Turn,
    /// Takes what is pointed at in hand, in a creative world or in the editor.
    Pick,
    /// Takes back your last edit.
    Undo,
    /// Makes the edit that was last undone again.
    Redo,
    /// Opens or closes the sandbox's journal, which in a creative world is the list of all blocks.
    Journal,
    /// In a world that is played alone, drops into it as a marble.
    Marble,
    /// In a world that is played alone, turns it into a maze chase.
    Chase,
    /// Puts the flag where those two start on what is pointed at, or takes it away.
    MarkStart,
    /// The same for the marble's goal, where a chase's monsters begin.
    MarkGoal,
    /// Saves the world, or the level in the editor.
    Save,
    /// In the sandbox, orbits the animal or block that is pointed at.
    Focus,
    /// In a creative world, brings the next weather.
    Weather,
    /// In a creative world, moves the time of day on by up to three hours.
    Later,
    /// Takes what is in the hotbar's first slot.
    Slot1,
    /// Takes what is in the hotbar's second slot.
    Slot2,
    /// Takes what is in the hotbar's third slot.
    Slot3,
    /// Takes what is in the hotbar's fourth slot.
    Slot4,
    /// Takes what is in the hotbar's fifth slot.
    Slot5,
    /// Takes what is in the hotbar's sixth slot.
    Slot6,
    /// Takes what is in the hotbar's seventh slot.
    Slot7,
    /// Takes what is in the hotbar's eighth slot.
    Slot8,
    /// Takes what is in the hotbar's ninth slot.
    Slot9,
    /// Goes from playing a level to editing it, and back.
    Edit,
    /// Opens the monster inspector in a maze, or the rule builder in a sandbox.
    Inspect,
    /// In the editor, has the bot try the level.
    Try,
    /// Shows the editor's help.
    Help,
    /// In the editor, starts a new level.
    New,
    /// In the editor, opens a level.
    Open,
    /// In the editor, saves the level under another name.
    SaveAs,
    /// In the editor, lists the earlier saves of the level, to go back to one.
    Restore,
    /// Searches the editor's palette.
    Search,
    /// Takes the editor's tool that selects.
    Select,
    /// In the editor, selects everything.
    SelectAll,
    /// Takes the editor's tool that draws lines.
    Line,
    /// Takes the editor's tool that draws boxes.
    Area,
    /// Takes the editor's tool that fills.
    Fill,
    /// Takes the editor's eraser.
    Rub,
    /// Takes the editor's tool that drags a tile's corner or centre.
    Corner,
    /// Takes the editor's tool that raises tiles.
    Raise,
    /// Takes the editor's tool that smooths tiles.
    Smooth,
    /// Takes the editor's tool that makes ramps.
    Ramp,
    /// Takes the editor's tool that lays a thing's path.
    Path,
    /// In the editor, cuts out the selection, to be pasted.
    Cut,
    /// In the editor, copies the selection.
    Copy,
    /// In the editor, pastes what was cut or copied.
    Paste,
    /// In the editor, mirrors from east to west.
    Mirror,
    /// In the editor, flips from north to south.
    Flip,
    /// Saves a picture of the window.
    Screenshot,
    /// Goes from a window to the whole screen, and back.
    Fullscreen,
    /// Moves the pointer up, for a pad.
    PointUp,
    /// Moves the pointer down, for a pad.
    PointDown,
    /// Moves the pointer left, for a pad.
    PointLeft,
    /// Moves the pointer right, for a pad.
    PointRight,
    /// Does what the left mouse button does.
    Click,
    /// Does what the right mouse button does.
    RightClick,
    /// Goes through the views in turn.
    NextView,
}

impl Action {
    /// As files write it.
    pub fn word(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}
