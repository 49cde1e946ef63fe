//! Programs that would be unsound. The suite checks that each marked line, and no other, has that error.

use kac::*;
use std::cell::Cell;

pub struct Walk<T = ()>(T);

impl<T> Model for Walk<T> {
    type Real = f32;
    type Coordinates = [f32; 1];
    type Payload = u32;

    fn start(&self, _: &mut State<Self>, _: Noise<Self>) {}
}

impl<T> HiddenMarkov for Walk<T> {
    type Observation = f32;
    type Control = ();

    fn advance(&self, _: &mut State<Self>, _: Noise<Self>, _: &()) {}
    fn log_potential(&self, x: &State<Self>, _: &f32) -> f32 {
        *x.payload_mut() = 1; // E0596
        0.0
    }
}

pub fn outlives_its_memory() -> Result<Filter<'static, Walk, 8>> {
    let mut memory = heap(9999);
    Filter::new(&mut memory, Walk(()), Options::default()) // E0515
}

pub fn shares_its_memory(memory: &mut [Word]) -> Result {
    let mut first = Filter::<_, 8>::new(&mut *memory, Walk(()), Options::default())?;
    Filter::<_, 8>::new(memory, Walk(()), Options::default())?; // E0505
    first.reset(1)
}

pub fn keeps_a_column(filter: &mut Filter<Walk>) -> Result<f32> {
    let column = filter.column(0);
    filter.step(&0.0)?; // E0502
    Ok(column[0])
}

pub fn keeps_payloads_across_a_restore(filter: &mut Filter<Walk>, snapshot: &[u8]) -> Result<u32> {
    let payloads = filter.payloads();
    filter.restore(snapshot)?; // E0502
    Ok(payloads[0])
}

pub fn restores_a_history_under_its_paths(backward: &mut Backward<Walk>, history: &mut History<Walk>) -> Result {
    let mut paths = backward.set_history(history)?;
    history.restore(&[])?; // E0499
    paths.step(&Walk(()), &())
}

pub fn restores_through_a_view(history: &mut History<Walk>) -> Result<SnapshotInfo> {
    history.at(0)?.restore(&[]) // E0599
}

pub fn keeps_a_path(history: &mut History<Walk>) -> Result<f32> {
    let path = history.line(0)?;
    history.reset()?; // E0499
    Ok(path.states[0][0])
}

pub fn keeps_a_particle(system: &mut System<Walk>) -> Result {
    let kept = std::sync::Mutex::new(None::<&u32>);
    system.weight_by(|x| kept.lock().unwrap().replace(x.payload()).map_or(0.0, |_| 1.0)) // E0521
}

pub fn outlives_its_series(memory: &mut [Word]) -> Result {
    let series = vec![0.0];
    let mut chain = PathChain::<_, 8>::new(memory, Walk(()), &series, PathOptions::default())?;
    drop(series); // E0505
    chain.run(1)
}

pub fn outlives_its_history(backward: &mut Backward<Walk>, mut history: History<Walk>) -> Result {
    let mut paths = backward.start(&mut history, 1)?;
    drop(history); // E0505
    paths.step(&Walk(()), &())
}

pub fn outlives_its_team(memory: &mut [Word], mut team: Team) -> Result {
    let mut filter = Filter::<_, 8>::new(memory, Walk(()), Options::default())?;
    filter.set_team(Some(&mut team))?;
    drop(team); // E0505
    filter.reset(1)
}

pub fn shares_a_cell<'a>(filter: &mut Filter<'a, Walk<Cell<f32>>>, team: &'a mut Team) -> Result {
    filter.set_team(Some(team)) // E0277
}

pub fn edits_a_state_that_the_library_trusts(spectrum: &mut Spectrum<f32>) {
    spectrum.payloads_mut()[0] = 9; // E0599
}

pub fn changes_its_model(filter: Filter<Walk<fn(&u8)>>) -> Filter<Walk<fn(&'static u8)>> {
    filter // E0308
}
