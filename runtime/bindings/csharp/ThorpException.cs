using System;
using System.Runtime.InteropServices;

namespace Thorp
{
    /// <summary>A call that the runtime refused, and that changed nothing.</summary>
    public sealed class ThorpException : Exception
    {
        public ThorpException(ErrorCode code) : base(Marshal.PtrToStringAnsi(Native.thorp_result_text((int)code)))
        {
            Code = code;
        }

        public ErrorCode Code { get; }
    }
}
