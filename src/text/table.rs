//! Every interface string. A row lacking a language does not compile. The Chinese is model-translated.

macro_rules! table {
    ($($name:ident: $english:literal, $chinese:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Text { $($name),+ }

        impl Text {
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }

        pub static TABLE: [&[&str]; 2] = [&[$($english),+], &[$($chinese),+]];
    };
}

table! {
    Plain: "{0}", "{0}";

    // Mistakes in text.
    MistakeAt: "{0}, character {2}: {1}", "{0}，第 {2} 个字符：{1}";
    MistakeIn: "{0}: {1}", "{0}：{1}";
    DidYouMean: " Did you mean “{0}”?", "是不是“{0}”？";
    NotAmong: "{0} cannot be “{1}”. It may be: {2}.", "{0} 不能是“{1}”，可以是：{2}。";
    ExpectedSign: "Expected “{1}”, but found “{0}”.", "此处应为“{1}”，却是“{0}”。";
    ExpectedName: "Expected a name, but found “{0}”.", "此处应为名称，却是“{0}”。";
    ExpectedValue: "Expected a number or a name, but found “{0}”.", "此处应为数字或名称，却是“{0}”。";
    ExpectedSeparator: "Expected “*” or “;”, but found “{0}”.", "此处应为“*”或“;”，却是“{0}”。";
    EndsBeforeSign: "The text ends where “{1}” should be.", "文本提前结束，缺少“{1}”。";
    EndsEarly: "The text ends too soon.", "文本提前结束。";
    UnknownName: "There is no “{0}”.", "没有名称“{0}”。";
    UnknownShape: "There is no “{0}”. The shapes are {1}.", "没有名称“{0}”。形状有 {1}。";
    NotAPlainValue:
        "“{0}” must be a plain number. To compute from a param, name the result in model.",
        "“{0}”必须是普通的数。要由参数计算，请在 model 中为结果命名。";
    UnknownFunction: "There is no function “{0}”.", "没有函数“{0}”。";
    UnknownParam: "There is no param “{0}”.", "没有参数“{0}”。";
    UnknownObject: "There is no object “{0}”.", "没有物体“{0}”。";
    NotANumber: "“{0}” is not a finite number.", "“{0}”不是有限的数。";
    NotAMatrix: "“{0}” is not a matrix or a shape.", "“{0}”不是矩阵或形状。";
    MatrixArithmetic:
        "“{0}”: a matrix can only be multiplied by a matrix or a shape. To resize, use scale().",
        "“{0}”：矩阵只能与矩阵或形状相乘。缩放请用 scale()。";
    ShapeComesLast: "“{0}”: a shape can only come last in a product.", "“{0}”：形状只能放在乘积的最后。";
    ShapeOutsideModel: "“{0}”: a shape belongs in model.", "“{0}”：形状只能写在 model 中。";
    WrongArguments: "Write it as {0}({1}).", "应写成 {0}({1})。";
    WrongCount: "Write it as {0}({1}). Numbers given: {2}.", "应写成 {0}({1})，实际给了 {2} 个数。";
    NoSuchProduct:
        "“{0}” may choose “{1}”, but no earlier product has that name.",
        "“{0}”可以选择“{1}”，但前面没有同名的乘积。";
    SetTwice: "“{0}” is set twice.", "“{0}”设置了两次。";
    OutOfRange:
        "{0} cannot be “{1}”. It must be a number from {2} to {3}.",
        "{0} 不能是“{1}”，必须是 {2} 到 {3} 之间的数。";
    WholeOutOfRange:
        "{0} cannot be “{1}”. It must be a whole number from {2} to {3}.",
        "{0} 不能是“{1}”，必须是 {2} 到 {3} 之间的整数。";
    EmptyRange:
        "“{0}”: a range runs from low to high, with a step above 0.",
        "“{0}”：范围须从小到大，步长须大于 0。";
    NearBeyondFar: "near ({0}) must be less than far ({1}).", "near（{0}）必须小于 far（{1}）。";
    BadPoint: "Write a point as x, y, z.", "点应写成 x, y, z。";
    BadOrbit:
        "Write it as yaw, pitch, zoom, with a zoom from {0} to {1}.",
        "应写成 yaw, pitch, zoom，其中 zoom 在 {0} 到 {1} 之间。";
    TooLong: "The limit is {0} characters.", "上限为 {0} 个字符。";
    TooDeep: "The limit for nesting is {0} deep.", "嵌套上限为 {0} 层。";
    TooManyParams: "The limit is {0} params.", "上限为 {0} 个参数。";
    TooManyObjects: "The limit is {0} objects.", "上限为 {0} 个物体。";
    CopiesOutOfRange: "The number of copies must be from 0 to {0}.", "副本数必须在 0 到 {0} 之间。";
    TooMuchWork:
        "The limit is {0} operations a frame. Use fewer copies or a shorter product.",
        "上限为每帧 {0} 次运算。请减少副本或缩短乘积。";
    NoWebGl:
        "This figure needs WebGL, which this browser does not offer.",
        "此图需要 WebGL，但当前浏览器不支持。";

    // Printed matrices.
    PastedCount:
        "This has {0} numbers. A matrix needs 16, or 9 for a 3×3, or 6 in a CSS matrix().",
        "这里有 {0} 个数。矩阵需要 16 个数，3×3 需要 9 个，CSS matrix() 需要 6 个。";
    PastedRagged:
        "The rows are not all of one length: they have {0} numbers.",
        "各行长度不一，分别有 {0} 个数。";
    PastedSymbol: "“{0}” stands where a number should be.", "“{0}”所在的位置应为数字。";
    PastedShortened:
        "The console shortened this array with “…”. Log m.join() to get every number.",
        "控制台用“…”省略了数组。请打印 m.join() 以得到全部的数。";
    PastedOperator:
        "“{0}” would change the matrix before it. Write transpose(mat4(…)) or inverse(mat4(…)).",
        "“{0}”会改变它前面的矩阵。请写成 transpose(mat4(…)) 或 inverse(mat4(…))。";
    PastedVectors:
        "These look like three vectors, not a matrix. Write a product, such as lookAt(eye, target, up).",
        "这像是三个向量，而不是矩阵。请写成乘积，例如 lookAt(eye, target, up)。";
    PastedUnclosed:
        "A bracket is never closed, so the numbers may be cut off.",
        "括号没有闭合，数字可能被截断。";
    PastedOutOfOrder:
        "The numbered cells are out of order. Log m.join() instead.",
        "带编号的元素顺序不对。请改为打印 m.join()。";
    ReadByRows: "Read row by row", "已按行读取";
    ReadByColumns: "Read column by column", "已按列读取";
    BecauseOfForm: ", as this form is written.", "，这种写法即是如此。";
    BecauseItIsValid: ": this form does not say, and that reading fits.", "：这种写法未指明顺序，而这样读是合理的。";
    ReadAsRows: "Read as rows", "改为按行";
    ReadAsColumns: "Read as columns", "改为按列";

    // Descriptions of pictures.
    AboutCustom: "Shapes placed by model, view and projection matrices.", "由模型矩阵、视图矩阵和投影矩阵摆放的形状。";
    AboutParticles: "Coloured cubes spiral out of the origin.", "彩色立方体从原点盘旋飞出。";
    AboutAttributes: "A triangle moved by arithmetic on its vertices.", "对顶点做算术运算而移动的三角形。";
    AboutCompose: "A red square, turned and moved in either order.", "按不同顺序旋转和平移的红色正方形。";
    AboutCopies: "The letter F and four transformed copies.", "字母 F 和它的四个变换副本。";
    AboutSprite: "A picture bouncing off the edges.", "在边缘之间反弹的图片。";
    AboutPixels: "A sprite placed in pixels from the bottom left.", "以左下角为原点、按像素摆放的精灵。";
    AboutSpin: "The letter F turning about its centre or the origin.", "绕自身中心或原点旋转的字母 F。";
    AboutSkybox: "A few objects under a sky. W, A, S and D walk.", "天空下的几个物体。按 W、A、S、D 行走。";
    AboutPipeline: "The letter F, as the camera sees it.", "相机看到的字母 F。";
    AboutDoctor: "What your matrices draw.", "你的矩阵画出的画面。";
    AboutOutside:
        "The scene and the camera’s frustum from outside. Space: {0}.",
        "从外部看场景和相机的视锥体。空间：{0}。";
    AboutSteps: "The object part of the way through its model product.", "模型乘积进行到中途时的物体。";
    HowToSteer:
        "{0} Drag or use the arrow keys to turn the camera; + and − zoom.",
        "{0}拖动或按方向键转动相机，按 + 和 − 缩放。";

    // Controls and readouts.
    Play: "Play", "播放";
    Pause: "Pause", "暂停";
    Restart: "Restart", "从头开始";
    Reset: "Reset", "重置";
    Time: "Time", "时间";
    More: "More", "更多";
    Copy: "Copy", "复制";
    CopyAs: "Copy as", "复制为";
    MatrixModel: "model", "模型矩阵";
    MatrixView: "view", "视图矩阵";
    MatrixProjection: "projection", "投影矩阵";
    MatrixProduct: "product", "乘积";
    BlocksOfModel:
        "In M, the shaded 3×3 block turns and scales; the last column moves.",
        "M 中带底色的 3×3 块负责旋转和缩放，最后一列负责平移。";
    ColumnAxis: "This column is where {0} sends the {1} axis.", "这一列是 {1} 轴经 {0} 变换后的去向。";
    ColumnOrigin:
        "This column is where {0} sends the origin: its translation.",
        "这一列是原点经 {0} 变换后的去向，即平移量。";
    OnPaper: "On paper", "纸面写法";
    InMemory: "In memory: column after column", "内存中：一列接一列";
    NoObject: "There is no object to describe.", "没有可描述的物体。";
    NothingDrawn: "Nothing is being drawn.", "当前没有绘制任何东西。";
    VertexShader: "Vertex shader", "顶点着色器";
    FragmentShader: "Fragment shader", "片元着色器";
    Values: "Values, in memory order", "传入的值（内存顺序）";
    ValuesOfFirstCall: "Values for the first draw call", "第一次绘制调用的值";
    StatObjects: "Objects", "物体";
    StatDrawCalls: "Draw calls", "绘制调用";
    StatFrameTime: "Frame time (script, ms)", "帧时间（脚本，毫秒）";
    ParamsExample: "a = 45deg in 0..360", "a = 45deg in 0..360";
    MatchTheOutline: "Bring the object onto the outline.", "把物体移到轮廓上。";
    Solved: "Solved: every corner is in place.", "完成：每个顶点都已就位。";

    // The pipeline.
    Space: "Space", "空间";
    Eye: "eye", "相机";
    Object: "object", "物体";
    SpaceModel: "Model", "模型空间";
    SpaceWorld: "World", "世界空间";
    SpaceView: "View", "视图空间";
    SpaceClip: "Clip", "裁剪空间";
    SpaceNdc: "NDC", "NDC";
    SpaceScreen: "Screen", "屏幕空间";
    InModel: "The object as it was made, about its own origin.", "物体建模时的样子，以自身原点为中心。";
    InWorld: "M has placed the object. What the camera clips is dimmed.", "M 已摆好物体。被相机裁掉的部分颜色变淡。";
    InView: "V has put the eye at the origin, looking down −z.", "V 已把相机移到原点，朝向 −z。";
    InClip:
        "P has rescaled x, y and z, and z now points away. w is not drawn.",
        "P 已重新缩放 x、y、z，z 现在指向远处。w 未画出。";
    InNdc: "Divided by w, all that the camera sees is a cube.", "除以 w 之后，相机所见是一个立方体。";
    InScreen: "The cube is flattened and stretched to pixels.", "立方体被压平并拉伸到像素。";
    CameraMoves: "World space: the camera moves.", "世界空间：相机在动。";
    WorldMoves: "View space: the world moves.", "视图空间：世界在动。";
    NoteNotFinite:
        "A matrix is not finite, so some of this cannot be placed.",
        "有矩阵不是有限值，部分内容无法定位。";
    NoteNoFrustum: "P·V is singular, so it has no frustum to draw.", "P·V 是奇异矩阵，没有视锥体可画。";
    NoteNoModelSpace:
        "M is singular and cannot be undone, so this shows world space.",
        "M 是奇异矩阵，无法求逆，因此显示的是世界空间。";
    PointLands: "It lands on pixel ({0}) with depth value {1}.", "它落在像素 ({0})，深度值为 {1}。";
    PointClipped: "The {0} plane clips it.", "它被{0}平面裁掉。";
    PointBehindEye:
        "w is {0}: it is not in front of the eye, so it is clipped before the divide.",
        "w 为 {0}：它不在相机前方，在除法之前就被裁掉。";
    NextCorner: "Next corner", "下一个顶点";
    NextObject: "Next object", "下一个物体";
    PlaneNear: "near", "近";
    PlaneFar: "far", "远";
    PlaneLeft: "left", "左";
    PlaneRight: "right", "右";
    PlaneBottom: "bottom", "下";
    PlaneTop: "top", "上";
    StepsApplied: "Factors applied", "已应用的因子";
    HowToReorder:
        "Factors act from right to left. Drag one, or use the arrow keys, to reorder.",
        "因子从右向左起作用。拖动或按方向键可调整顺序。";
    NoSteps: "No steps: the model product has no factors.", "没有步骤：模型乘积没有因子。";
    NoStepsInCloud:
        "No steps: a cube’s M is the same T·R hundreds of times over.",
        "没有步骤：立方体的 M 是同一个 T·R 重复数百次。";
    TooManySteps:
        "No steps: the model product has too many factors to list.",
        "没有步骤：模型乘积的因子太多，无法列出。";

    // Measuring.
    Measure: "Measure", "测量";
    Cancel: "Cancel", "取消";
    Cubes: "{0} cubes", "{0} 个立方体";
    Faster: "{0} is {1}× as fast as uniforms.", "{0} 的速度是 uniforms 的 {1} 倍。";
    Slower: "{0} takes {1}× as long as uniforms.", "{0} 的耗时是 uniforms 的 {1} 倍。";
    WithinNoise: "{0} and uniforms are within the noise.", "{0} 与 uniforms 的差异在噪声范围内。";
    AboutMeasure:
        "Time for a whole frame at 600 × 400, finished on the GPU. Bars are medians of 7 rounds; thin lines span the middle 5.",
        "600 × 400 下一整帧在 GPU 上完成的时间。条形为 7 轮的中位数，细线为中间 5 轮的范围。";

    // The doctor.
    Sure: "Sure", "确定";
    Likely: "Likely", "很可能";
    Possible: "Possible", "有可能";
    ApplyFix: "Apply fix", "应用修复";
    Undo: "Undo", "撤销";
    NothingPasted: "Paste or type a matrix to have it checked.", "粘贴或输入矩阵，即可检查。";
    NoFindings: "Nothing wrong found.", "未发现问题。";
    StandIn: "(stand-in)", "（替代值）";
    DecodeNothing: "This cannot be decoded.", "无法解读。";
    DecodeModel:
        "Translation ({0}), rotation {1}° about ({2}), scale ({3}).",
        "平移 ({0})，绕 ({2}) 旋转 {1}°，缩放 ({3})。";
    DecodeView:
        "Eye at ({0}), looking along ({1}), with up ({2}).",
        "相机位于 ({0})，朝向 ({1})，上方向 ({2})。";
    DecodePerspective:
        "Perspective, {0}°, aspect {1}, near {2}, far {3}.",
        "透视投影，{0}°，宽高比 {1}，near {2}，far {3}。";
    DecodeOrtho:
        "Orthographic, left {0}, right {1}, bottom {2}, top {3}, near {4}, far {5}.",
        "正交投影，left {0}，right {1}，bottom {2}，top {3}，near {4}，far {5}。";
    DecodeWhole: "A projection with a view or model multiplied in.", "已乘入视图矩阵或模型矩阵的投影。";
    EyeAtTarget:
        "The eye and the target are both at ({0}), so lookAt has no direction to look in.",
        "相机和目标都在 ({0})，lookAt 没有视线方向。";
    UpAlongSight:
        "Up ({1}) lies along the line of sight ({2}), so lookAt cannot tell which way is right.",
        "上方向 ({1}) 与视线 ({2}) 平行，lookAt 无法确定右方向。";
    ViewRowsDead:
        "The first two rows of V are zero or NaN. lookAt gives that when up lies along the line of sight ({0}).",
        "V 的前两行是零或 NaN。上方向与视线 ({0}) 平行时，lookAt 会得到这种结果。";
    ViewAllNan:
        "All three axes of V are NaN. lookAt gives that when the eye is at the target.",
        "V 的三个轴都是 NaN。相机与目标重合时，lookAt 会得到这种结果。";
    NotFiniteFrom:
        "{0} holds NaN or infinity from {1}, so no vertex has a position. {2}",
        "{0} 含有来自 {1} 的 NaN 或无穷大，顶点都没有位置。{2}";
    NotFiniteCell:
        "In {0}, m{1} is {2}, so no vertex has a position. {3}",
        "{0} 的 m{1} 是 {2}，顶点都没有位置。{3}";
    CauseAspect:
        "The aspect is 0 or not a number: perhaps the canvas had no size yet.",
        "宽高比 aspect 为 0 或不是数：也许画布还没有尺寸。";
    CauseNearFar: "near and far are equal, or one is not a number.", "near 与 far 相等，或其中之一不是数。";
    CauseSides:
        "Two opposite sides (left and right, or bottom and top) are equal, or the fov is 0.",
        "相对的两边（left 与 right，或 bottom 与 top）相等，或 fov 为 0。";
    CauseFov: "The fovy is 0 or not a number.", "视场角 fovy 为 0 或不是数。";
    CauseDivision: "That divides by zero.", "这里除以了零。";
    CauseAxis: "The axis has no length.", "旋转轴长度为零。";
    CauseInverse: "A singular matrix has no inverse.", "奇异矩阵没有逆。";
    CauseUnknown: "Look for an undefined argument or a division by zero.", "请检查未定义的参数或除以零。";
    TransposedAffine:
        "The last row of {0} is ({1}), not (0, 0, 0, 1): its translation belongs in the last column. Rows and columns are swapped, as row-vector libraries do on purpose.",
        "{0} 的最后一行是 ({1})，而非 (0, 0, 0, 1)：平移量应在最后一列。行列互换了（行向量库有意如此存储）。";
    TransposedProjection:
        "The last row of {0} is ({1}). With rows and columns swapped it is a sound projection.",
        "{0} 的最后一行是 ({1})。把行列互换后，它才是正常的投影。";
    ProjectionMisplaced:
        "{0} holds the projection, and P does not. The order is P·V·M, with the projection acting last.",
        "投影在 {0} 中，而不在 P 中。顺序应为 P·V·M，投影最后起作用。";
    RowsNotParallel:
        "Rows 3 and 4 start ({0}) and ({1}), but in P·V·M they are parallel. This looks like M·V·P.",
        "第 3、4 行以 ({0}) 和 ({1}) 开头，而在 P·V·M 中两者平行。这像是 M·V·P。";
    ProjectionActsFirst:
        "The projection acts first, as in M·V·P. With column vectors the order is P·V·M.",
        "投影最先起作用，即 M·V·P。使用列向量时，顺序应为 P·V·M。";
    ScaledAfterTurning:
        "M scales by ({0}) after it rotates, which shears the object. Scale first: T·R·S.",
        "M 先旋转再按 ({0}) 缩放，物体会被错切。应先缩放：T·R·S。";
    TryReversed:
        "With the factors of {0} in the opposite order, the object is in view.",
        "把 {0} 的因子反过来排列，物体就可见了。";
    AllZeros:
        "{0} is all zeros, so every vertex collapses to nothing. A new array has to be set to the identity first.",
        "{0} 全是零，所有顶点都会塌缩。新数组要先设为单位矩阵。";
    Collapsed: "{0} has determinant 0: it squashes space flat.", "{0} 的行列式为 0：它把空间压扁了。";
    ZeroScale:
        "{0} scales {1} by zero, which squashes the object flat.",
        "{0} 在 {1} 方向的缩放为零，物体被压扁。";
    FovFlips:
        "{0} takes {1} as radians, which turns the picture upside down, with a field of view of {2}°. It looks like {1}° was meant.",
        "{0} 把 {1} 当作弧度，画面上下颠倒，视场角为 {2}°。本意应是 {1}°。";
    FovInDegrees:
        "{0} takes {1} as radians, which gives a field of view of {2}°. It looks like {1}° was meant.",
        "{0} 把 {1} 当作弧度，视场角为 {2}°。本意应是 {1}°。";
    TurnInDegrees:
        "{0} takes {1} as radians, which turns by {2}°. It looks like {1}° was meant.",
        "{0} 把 {1} 当作弧度，旋转了 {2}°。本意应是 {1}°。";
    NearIsZero:
        "near is {0}, so every point gets the same depth, on the far plane. A perspective needs near above 0.",
        "near 为 {0}，所有点的深度都相同，位于远平面上。透视投影要求 near 大于 0。";
    NearIsNegative:
        "near is {0}, which is behind the eye. That is legal in an orthographic box, but a perspective needs near above 0.",
        "near 为 {0}，位于相机后方。正交投影允许如此，但透视投影要求 near 大于 0。";
    PoseAsView:
        "V looks like the pose of a camera at ({0}): its inverse shows the object. A view matrix undoes the camera’s pose.",
        "V 像是位于 ({0}) 的相机的位姿：用它的逆就能看到物体。视图矩阵应是相机位姿的逆。";
    BehindEye:
        "The object, at ({0}), is wholly behind the eye, by {1}.",
        "位于 ({0}) 的物体完全在相机后方，相距 {1}。";
    PastPlane:
        "The object, at ({0}), is wholly outside the {2} plane, by {1}.",
        "位于 ({0}) 的物体完全在{2}平面之外，相距 {1}。";
    AspectWrong:
        "P has aspect {0}, but a canvas of {1} × {2} needs {3}, so the picture is stretched. {4}",
        "P 的宽高比是 {0}，而 {1} × {2} 的画布需要 {3}，画面被拉伸。{4}";
    AspectInverted: "It is height / width: swap them.", "它是高除以宽：请对调。";
    AspectOne: "It was left at 1, or came from a whole-number division.", "它仍是 1，或来自整数除法。";
    AspectStale: "It may be stale: set it again on every resize.", "它可能已过时：每次改变尺寸都要重新设置。";
    Mirrored:
        "{0} has determinant {1}. A negative one mirrors the object and reverses its winding, so culling hides its front.",
        "{0} 的行列式是 {1}。负值会使物体镜像、绕序反转，背面剔除会去掉它的正面。";
    PlanesSwapped:
        "near ({0}) is beyond far ({1}), so far things hide near ones. Unless that is meant, swap them.",
        "near（{0}）比 far（{1}）更远，远处会遮住近处。若非有意，请对调。";
    ReversedZ:
        "Depth falls with distance, from {1} out to {0}. That is right only with a reversed depth test.",
        "从 {1} 到 {0}，深度随距离减小。只有同时反转深度测试才正确。";
    DepthSign:
        "m10 is +{0}, where GL expects a negative z scale, so depth runs backwards. That may be meant, and at z = 0 it does not show.",
        "m10 为 +{0}，而 GL 要求 z 缩放为负，深度方向反了。这可能是有意的，且在 z = 0 处看不出来。";
    LeftHanded:
        "P is left-handed: it looks down +z, but V puts the object toward −z.",
        "P 是左手系的：它朝向 +z，而 V 把物体放在 −z 方向。";
    DepthSteps:
        "With near at {0}, one depth step at the object, {1} away, is {2} with 16 bits and {3} with 24. Surfaces closer together than that will z-fight.",
        "near 为 {0} 时，在距离 {1} 的物体处，深度步长在 16 位下为 {2}，24 位下为 {3}。间距更小的表面会发生深度冲突。";
    TwoDepthRanges:
        "For WebGL’s depth range of −1…1, near is {0}. For 0…1 (WebGPU, Vulkan, Direct3D) it is {1}. far is {2} in both. The numbers cannot tell which was meant.",
        "按 WebGL 的深度范围 −1…1，near 是 {0}；按 0…1（WebGPU、Vulkan、Direct3D），near 是 {1}。两者的 far 都是 {2}。仅凭数字无法区分。";
}
