using static Thorp.Interop;

namespace Thorp
{
    /// <summary>A village's one running scenario. To play a scenario alone, use a village without days.</summary>
    public sealed class ScenarioRun
    {
        private readonly Village village;

        internal ScenarioRun(Village village) { this.village = village; }

        /// <summary>None if no scenario is running.</summary>
        public Id Scenario => village.Info.Scenario;

        public bool IsWon => village.Info.Won;

        /// <summary>Starts a scenario in place of any other.</summary>
        public void Start(Id scenario) => village.Played(Native.thorp_run_start(village.Handle, scenario));

        public void Reset() => village.Played(Native.thorp_run_reset(village.Handle));

        public void Leave() => village.Played(Native.thorp_run_leave(village.Handle));

        /// <summary>A move that matches no step is no error: see <see cref="Step.Matched"/>.</summary>
        public Step Click(Id sceneObject)
        {
            village.Played(Native.thorp_run_click(village.Handle, sceneObject, out Step step));
            return step;
        }

        /// <summary>Give the receivers nearest first.</summary>
        public Step Drag(Id sceneObject, params Id[] receivers)
        {
            int count = Required(receivers, nameof(receivers)).Length;
            village.Played(Native.thorp_run_drag(village.Handle, sceneObject, receivers, count, out Step step));
            return step;
        }

        /// <summary>In drawing order.</summary>
        public ObjectState[] GetObjects() =>
            List<ObjectState>(r => Native.thorp_run_list_objects(village.Handle, r.Items, r.Capacity, out r.Count));

        /// <summary>The objects as the last move left them, even if its gold step started another run.</summary>
        public ObjectState[] GetOutcome() =>
            List<ObjectState>(r => Native.thorp_run_list_outcome(village.Handle, r.Items, r.Capacity, out r.Count));

        /// <summary>The steps with a message and the drags with no match, oldest first.</summary>
        public Step[] GetLog() =>
            List<Step>(r => Native.thorp_run_list_log(village.Handle, r.Items, r.Capacity, out r.Count));

        /// <summary>Searches at most <paramref name="maxStates"/> settings of the objects (0 for a million).</summary>
        public Hint GetHint(int maxStates = 0)
        {
            Check(Native.thorp_run_hint(village.Handle, maxStates, out Hint hint));
            return hint;
        }
    }
}
